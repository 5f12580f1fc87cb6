package dev.wayfare.core.save;

import dev.wayfare.api.Data;
import dev.wayfare.api.Problem;
import dev.wayfare.api.Profile;
import dev.wayfare.core.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Notes a game's inputs, and what each step changed, from some point on. */
public final class Recorder {
    /** What a new game is made from, besides its seed. */
    public record Origin(Profile profile, Data options) {}

    /** Past this many steps only the inputs and the last hash are kept, which bounds the size of a replay. */
    private static final int CHECKED_STEPS = 100_000;

    private final int mostChecks;
    private final List<SavedMod> mods;
    private final List<String> without;
    private final Map<String, String> set;
    private final @Nullable Origin origin;
    private final @Nullable SaveFile start;
    private final List<ReplayFile.Move> moves = new ArrayList<>();
    private final Parts parts = new Parts();
    private final List<String> names = new ArrayList<>();
    private final StringBuilder check = new StringBuilder();
    private final List<String> checks = new ArrayList<>();

    /** Starts at a world as it is. An origin says that the world is new, and can be made again from that. */
    public Recorder(
            World world,
            List<SavedMod> mods,
            List<String> without,
            Map<String, String> set,
            @Nullable Origin origin,
            boolean checked) {
        this.set = set;
        mostChecks = checked ? CHECKED_STEPS : 1;
        this.mods = mods;
        this.without = without;
        this.origin = origin;
        start = origin == null ? SaveFile.of(world, mods) : null;
        note(null, world);
    }

    /** Notes a step that was done: a move, or with null a tick. */
    public void note(ReplayFile.@Nullable Move move, World after) {
        if (move != null) {
            moves.add(move);
        }
        if (checks.size() < mostChecks) {
            check.setLength(0);
            for (Parts.Part part : parts.update(after)) {
                if (part.number < 0) {
                    part.number = names.size();
                    names.add(part.name);
                }
                check.append(check.length() == 0 ? "" : " ")
                        .append(part.number)
                        .append('=')
                        .append(part.mark);
            }
            checks.add(check.toString());
        }
    }

    public int moves() {
        return moves.size();
    }

    public ReplayFile finish(World world, ReplayFile.@Nullable Move failing, @Nullable Problem fault) {
        return new ReplayFile(
                world.rules.mods.get(world.rules.setting),
                mods,
                without,
                set.isEmpty() ? null : set,
                world.seed,
                origin == null ? null : origin.profile(),
                origin == null || origin.options().names().isEmpty() ? null : origin.options(),
                start,
                moves,
                world.ticks,
                Hash.of(world),
                failing,
                fault == null ? null : fault.toString(),
                List.copyOf(names),
                checks);
    }
}
