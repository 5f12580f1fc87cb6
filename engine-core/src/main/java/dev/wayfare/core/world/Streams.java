package dev.wayfare.core.world;

import dev.wayfare.api.RandomStream;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.ObjLongConsumer;
import org.jspecify.annotations.Nullable;

/** A world's random streams, each made when it is first asked for. They are named {@code MOD} or {@code MOD/NAME}. */
public final class Streams {
    /** A stream, and where it stood before the step that last asked for it. */
    private static final class Marked {
        final RandomStream stream;
        long step = -1;
        long before;

        Marked(RandomStream stream) {
            this.stream = stream;
        }
    }

    private final long seed;
    private final List<String> mods;
    private final Map<String, Marked> byName = new HashMap<>();
    private final @Nullable Marked[] byMod;
    private long step;

    Streams(long seed, List<String> mods) {
        this.seed = seed;
        this.mods = mods;
        byMod = new Marked[mods.size()];
    }

    RandomStream of(int mod) {
        Marked marked = byMod[mod];
        if (marked == null) {
            marked = named(mods.get(mod));
            byMod[mod] = marked;
        }
        return mark(marked);
    }

    RandomStream of(int mod, String name) {
        return mark(named(mods.get(mod) + "/" + name));
    }

    /** The position of each stream that has been drawn from. */
    public Map<String, Long> positions() {
        Map<String, Long> positions = new TreeMap<>();
        byName.forEach((name, marked) -> positions.put(name, marked.stream.position()));
        positions.values().removeIf(position -> position == 0);
        return positions;
    }

    /** Visits the position of each stream that has been asked for. */
    public void forEach(ObjLongConsumer<String> visitor) {
        byName.forEach((name, marked) -> visitor.accept(name, marked.stream.position()));
    }

    /** How many numbers all of them have given. */
    public long draws() {
        long draws = 0;
        for (Marked marked : byName.values()) {
            draws += marked.stream.position();
        }
        return draws;
    }

    void copyTo(Streams other) {
        byName.forEach((name, marked) -> other.seek(name, marked.stream.position()));
    }

    /** Puts a stream where a save left it. */
    public void seek(String name, long position) {
        named(name).stream.seek(position);
    }

    void begin() {
        step++;
    }

    void undo() {
        for (Marked marked : byName.values()) {
            if (marked.step == step) {
                marked.stream.seek(marked.before);
            }
        }
    }

    private Marked named(String name) {
        return byName.computeIfAbsent(name, unused -> new Marked(RandomStream.of(seed, name)));
    }

    private RandomStream mark(Marked marked) {
        if (marked.step != step) {
            marked.before = marked.stream.position();
            marked.step = step;
        }
        return marked.stream;
    }
}
