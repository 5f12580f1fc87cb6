package dev.wayfare.core.formula;

import dev.wayfare.api.Field;
import dev.wayfare.api.Page;
import dev.wayfare.api.internal.RecordShape;
import dev.wayfare.core.json.Mistake;
import dev.wayfare.core.json.Spot;
import dev.wayfare.core.world.Rulebook;
import dev.wayfare.core.world.StatSlot;
import dev.wayfare.core.world.World;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What formulas can name, as the loaded content supplies it. */
public interface Symbols {
    /** A function or verb of a plugin. It runs as that mod, with a record of its arguments. */
    record Routine(
            int mod,
            Class<? extends Record> arguments,
            @Nullable Type result,
            BiFunction<World, Record, Object> code,
            @Nullable Function<Record, StatSlot> counter) {
        public Routine(
                int mod,
                Class<? extends Record> arguments,
                @Nullable Type result,
                BiFunction<World, Record, Object> code) {
            this(mod, arguments, result, code, null);
        }

        /** The parameters that a formula writes: see {@link Field#scope}. */
        public List<RecordShape.Part> written() {
            List<RecordShape.Part> parts = RecordShape.of(arguments).parts();
            Field last = parts.isEmpty() ? null : parts.get(parts.size() - 1).annotation(Field.class);
            return last != null && last.scope() ? parts.subList(0, parts.size() - 1) : parts;
        }
    }

    Rulebook rules();

    /** The code of a value used in that scope, or null if there is none of that name. */
    @Nullable
    Code value(String name, Scope scope, Spot use, Reads reads);

    /** The names of all stats and values. */
    Set<String> names();

    /** Notes that a formula reads a stat or a value, or with the empty name something in scope. */
    default void read(Spot formula, String name) {}

    Map<String, Routine> functions();

    Map<String, Routine> verbs();

    /** The page that is opened from that scope. Throws a {@link Mistake} if there is none. */
    Page page(String id, Scope scope, Spot use);

    /** Notes that a verb opens the inline page of an entry. */
    default void opened(String kind, String id, Spot use) {}

    /** Notes that content can end a game with this id. */
    default void ended(String ending) {}

    /** Notes that content emits an event with these fields. */
    void emitted(String event, Map<String, Type> fields, Spot use);

    /** Notes that an event is emitted only because there is no verb of some name. */
    default void emittedInstead(String event, Spot use) {}

    Map<String, Entities> collections();

    default Type typeOf(StatSlot stat) {
        if (stat.wording == null) {
            return stat.flag() ? Type.FLAG : Type.NUMBER;
        }
        String of = stat.wording.of();
        return of == null
                ? Type.ID
                : collections().containsKey(of) ? collections().get(of).entry : Type.UNKNOWN;
    }

    /** Notes that an effect runs those of the entry at a place, or with -1 those of its own entry. */
    default void runs(Column.Effects column, int place, Spot use) {}

    /** The counter of how often a page of {@code dialogs.json} has opened, or a choice of it was taken, if there is such a page. */
    Optional<StatSlot> tally(String page, @Nullable String choice, Spot use);

    /** Checks an id against {@link Field#refers}, given the id before it. Throws a {@link Mistake} if it is unknown. */
    void refer(String kind, String within, String id, Spot use);
}
