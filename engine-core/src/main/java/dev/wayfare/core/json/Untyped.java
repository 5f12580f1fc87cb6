package dev.wayfare.core.json;

import dev.wayfare.api.Format;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What else a node may be read as: see {@link Format.Untyped}. */
public record Untyped(
        String text, List<Node> items, @Nullable String doubt) {

    /** Whether a patch from a table says just what is there already. */
    static boolean repeats(Node patch, Node old) {
        if (patch.isObject() && old.isObject()) {
            return patch.members().keySet().equals(old.members().keySet())
                    && patch.members().entrySet().stream()
                            .allMatch(member -> repeats(
                                    member.getValue(),
                                    Objects.requireNonNull(old.members().get(member.getKey()))));
        } else if (patch.isObject() || old.isObject()) {
            return false;
        } else if (patch.value() instanceof List || old.value() instanceof List) {
            List<Node> items = patch.items();
            List<Node> olds = old.items();
            return items.size() == olds.size()
                    && IntStream.range(0, items.size()).allMatch(i -> repeats(items.get(i), olds.get(i)));
        }
        Untyped given = patch.untyped();
        return Objects.equals(patch.value(), old.value())
                && (given == null
                        || (given.doubt == null && (old.untyped() == null || given.text.equals(old.string()))));
    }
}
