package dev.wayfare.core.formula;

import dev.wayfare.api.Effect;
import dev.wayfare.api.Phrase;
import dev.wayfare.core.json.Spot;
import dev.wayfare.core.world.StatSlot;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One thing that each entry of a collection has. The lists are in the order of the entries' ids. */
public sealed interface Column {
    /** Plain values. One is null where a plugin's entry leaves out an optional field. */
    record Constants(Type type, List<@Nullable Object> values) implements Column {}

    record Stats(Type type, List<StatSlot> slots) implements Column {}

    record Texts(List<@Nullable Phrase> phrases) implements Column {}

    record Effects(List<@Nullable Effect> effects) implements Column {}

    /** A formula of {@link Entities#SELF}. It is compiled for its first user, whose spot is given. */
    record Computed(Function<Spot, Code> code, Reads reads) implements Column {}
}
