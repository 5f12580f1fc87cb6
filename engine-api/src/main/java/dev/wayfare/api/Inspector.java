package dev.wayfare.api;

import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * Looks into a loaded setting, for a tool such as the balance lab or an editor. It is as thread-safe as its engine. For a
 * name or a formula that is wrong it throws an IllegalArgumentException, with a message fit to show.
 */
public interface Inspector {
    /**
     * An entry as all mods together make it.
     *
     * @param json maps, lists, strings, doubles and booleans; null if a mod has removed it
     * @param plays false if it is removed, or lies dormant for want of a plugin
     */
    record Merged(@Nullable Object json, List<Leaf> fields, boolean plays) {}

    /**
     * A field of an entry, by its path with dots.
     *
     * @param json null if the mod removes it
     * @param replaces the earlier mods that had set it
     */
    record Leaf(String path, @Nullable Object json, Change.Origin origin, List<String> replaces) {}

    /**
     * A text, as a translator needs it. Each list has one string for each wording.
     *
     * @param source empty if no text has this key any more
     * @param translation as it is written, even with a mistake; empty if there is none
     * @param outdated the words that were translated, where those are known and have since changed
     * @param where the mod, file and line
     */
    record Passage(String key, List<String> source, List<String> translation, List<String> outdated, String where) {}

    /** The ids of a kind's entries, in order. It reads the files again. */
    List<String> ids(String kind);

    /** The entry of that {@code KIND/ID}, and which mod set each field. It reads the files again. */
    Merged entry(String entry);

    /**
     * A kind's entries as all mods together make them, by id, for a {@link Format.Writer}. They are maps, lists, strings,
     * doubles, booleans, and null for what is removed. Each wording of a text is {@link Format.Keyed}, and a number or a flag
     * that a format left {@link Format.Untyped} still is. It reads the files again.
     */
    Map<String, @Nullable Object> content(String kind);

    /**
     * Every text that a player of this setting may see, with its translation into one language: the setting's as they are
     * written, then those of add-ons, plugins, front ends and the engine. It reads the files again.
     */
    List<Passage> texts(Locale language);

    /** The plain number that is written at a path such as {@link Engine#withSet} takes, if one is. It reads the files again. */
    OptionalDouble number(String path);

    /** The files, by path, of an add-on that loads last and does what {@link Engine#withSet} does. */
    Map<String, String> addOn(String id, Map<String, String> fields);

    /** The entries that were read as a record which some {@link ToolContent} names, by id. */
    <T extends Record> Map<String, T> read(Class<T> type);

    /** The {@code KIND/ID} of everything that can come up in a game: see {@link WorldState#cite}. */
    List<String> entries();

    /** The choices that content writes, by page. */
    Map<String, List<String>> choices();

    /** The endings that content names or a plugin {@linkplain Setup#ends declares}. A game may still reach another. */
    Set<String> endings();

    /** The stats that are not hidden from the player. */
    List<Stat> shown();

    /** Each stat's number before a game has begun. */
    Map<String, Double> starts();

    /** The parts of an entry's {@code when} that {@code &&} joins, as they are written. */
    List<String> clauses(String entry);

    /** Compiles a number. Where it has no result, it throws an IllegalArgumentException. */
    ToDoubleFunction<WorldView> formula(String source);

    /** Compiles a condition, as {@link #formula} does. */
    Predicate<WorldView> condition(String source);

    /** Runs one effect, as an {@linkplain Game#edit edit} of the setting's. */
    Step run(Game game, String effect);

    /** Makes an entry take effect as one edit, whatever its conditions: see {@link Setup#firing}. */
    Step fire(Game game, String entry);

    /**
     * Starts a game that reports its stats' changes, {@link Change#CITED} and {@link Change#ROLLED}, from its {@code start}
     * event on. {@link Game#trace} tells more, and costs more.
     */
    Game traced(long seed, Consumer<Change> listener);

    /** Starts a traced game that also tells which {@link #clauses} held, each time that it considers the entry. */
    Game probed(long seed, Consumer<Change> listener, String entry, Consumer<BitSet> held);

    /** How many random numbers a game has drawn. */
    long draws(Game game);

    /** The events that a game has scheduled, in the order in which they fall due. */
    List<Event> timers(Game game);

    /** Whether a scheduled event would reach a listener: something listens to it, and what it is about is there. */
    boolean hears(Event timer);

    /** A game's slices, rosters and counters as a save holds them, by {@code MOD/ID}. */
    Data slices(Game game);

    /** A bot that decides as this one does. If that came from a jar, a {@link Watchdog} can name it when it hangs. */
    Bot watched(Bot bot);
}
