package dev.wayfare.core.content;

import dev.wayfare.api.GamePlugin;
import dev.wayfare.core.json.Spot;
import dev.wayfare.core.mods.Payload;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The mods that one attempt loads, in order, and what is known of those that it does not. */
public final class Lineup {
    /**
     * A mod that plays.
     *
     * @param language that of its inline texts
     * @param builtOn the mods that it requires or names as optional, directly or through others
     */
    public record Member(
            String id,
            boolean addOn,
            String language,
            Set<String> builtOn,
            Payload payload,
            List<GamePlugin> plugins) {}

    /** What is known of the mods that do not play. */
    public interface Others {
        /** Whether a mod is installed or named by the setting, but does not play. */
        boolean isIdle(String mod);

        /** An installed plugin that reads a kind of content, but does not play. */
        Optional<String> idleReaderOf(String kind);

        /** Whether a mod's content was written for some plugin that does not play. */
        boolean lacksPlugins(String mod);

        /** For an entry that needs such a plugin, the first mod whose part in it is left out. */
        @Nullable
        String dormantFrom(String entry);
    }

    final Others others;

    private final List<Member> members;
    private final Map<String, Integer> ranks = new HashMap<>();
    private final String setting;

    public Lineup(List<Member> members, String setting, Others others) {
        this.members = members;
        this.setting = setting;
        this.others = others;
        members.forEach(member -> ranks.put(member.id(), ranks.size()));
    }

    List<Member> members() {
        return members;
    }

    String setting() {
        return setting;
    }

    /** Whether what is written at a spot was written for some plugin that does not play. */
    boolean lacksPlugins(Spot spot) {
        return others.lacksPlugins(spot.mod());
    }

    /** Whether there is so much content that it, rather than some plugin's code, may be what fills the memory. */
    boolean isHeavy() {
        return Payload.mayFillMemory(
                members.stream().mapToLong(mod -> mod.payload().characters()).sum());
    }

    int rank(String mod) {
        return ranks.getOrDefault(mod, -1);
    }

    Member member(String mod) {
        return members.get(rank(mod));
    }

    boolean isDormant(String entry, String mod) {
        String first = others.dormantFrom(entry);
        return first != null && rank(first) >= 0 && rank(mod) >= rank(first);
    }
}
