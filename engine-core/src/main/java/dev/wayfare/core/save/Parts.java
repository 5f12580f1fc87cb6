package dev.wayfare.core.save;

import dev.wayfare.api.Engine;
import dev.wayfare.core.world.World;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A world's parts by name, each with a short mark of its value, so that two worlds can be told apart by part. */
final class Parts {
    /** The mark of a part that is not there. */
    static final String NONE = "-";

    static final String TIMERS = "timers";

    /** How the mark of many timers starts. Hashing them all at each step would cost the square of their number. */
    static final String SUMMED = "~";

    private static final int BYTES = 4;
    private static final Comparator<Part> BY_NAME = (a, b) -> a.name.compareTo(b.name);

    /** One part. Its value is null while it is not there. */
    static final class Part {
        final String name;
        String mark = NONE;

        /** What a recording calls it, once it has had to. */
        int number = -1;

        private @Nullable Object value;
        private boolean found;

        private Part(String name) {
            this.name = name;
        }
    }

    private final Map<String, Part> parts = new HashMap<>();
    private final List<Part> changed = new ArrayList<>();
    private final Hash hash = new Hash();
    private @Nullable Follower follower;

    /** Looks at a world again, and returns the parts that have changed, by name. The list holds until the next call. */
    @SuppressWarnings("ReferenceEquality")
    List<Part> update(World world) {
        changed.clear();
        if (follower == null || follower.world != world || !follower.lookAgain()) {
            parts.values().forEach(part -> part.found = false);
            follower = new Follower(world, this);
            parts.values().stream().filter(part -> !part.found).forEach(part -> set(part, null));
        }
        changed.sort(BY_NAME);
        return changed;
    }

    Part named(String name) {
        return parts.computeIfAbsent(name, Part::new);
    }

    /** Notes what a part holds now. */
    void set(Part part, @Nullable Object value) {
        part.found = true;
        if (!Objects.equals(value, part.value)) {
            part.value = value;
            part.mark = value == null ? NONE : mark(value);
            changed.add(part);
        }
    }

    /** A whole number or a flag is its own mark, which makes a difference readable. */
    String mark(Object value) {
        if (value instanceof Long checksum) {
            return SUMMED + Long.toHexString(checksum);
        } else if (value instanceof Double number && number == Math.rint(number) && Math.abs(number) < Engine.SEEDS) {
            return String.valueOf(number.longValue());
        }
        return value instanceof Boolean ? value.toString() : "#" + hash.digest(value, BYTES);
    }
}
