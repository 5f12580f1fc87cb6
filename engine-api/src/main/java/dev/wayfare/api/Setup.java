package dev.wayfare.api;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.Predicate;
import org.pf4j.ExtensionPoint;

/**
 * Where a plugin registers, during {@link GamePlugin#init} only. The handles that it returns work once the engine
 * is built. Functions that take a {@link WorldView} must be pure: they may be called at any time, or never.
 */
public interface Setup {
    /**
     * Says that the plugin needs a stat, and returns a handle that is faster than {@link Stat#named}. Without that
     * stat the mod does not play. A jar declares stats of its own in {@code content/stats.json}.
     */
    Stat use(Stat stat);

    /** Makes this mod the owner of a slice: the only one that may write it. */
    void own(Slice<?> slice);

    /**
     * The same for a lasting slice, with how two of it merge. Without this, where both have changed a part, the higher
     * number stands, and lists, sets and maps have the items of both.
     */
    <T extends Record> void own(Slice<T> slice, Slice.Merge<T> merge);

    /** Makes this mod the owner of a roster: the only one that may write it. */
    void own(Roster<?> roster);

    /**
     * This engine's instance of a plugin that this mod requires, whose {@code init} has therefore run. Read the world
     * through it; to change what it owns, emit an event that it hears. If there is none, this mod is rejected.
     */
    <T extends GamePlugin> T plugin(Class<T> type);

    /**
     * The extensions of a point that this mod declares, from the jars that play, in load order. A jar lists its own as it
     * lists a plugin. They are called as this mod, and one that throws is put down to the mod that it came from.
     */
    <T extends ExtensionPoint> List<T> extensions(Class<T> point);

    /**
     * Whether no other mod uses a name: {@code kinds/ID}, {@code events/ID}, or {@code calls/ID} for a function or a verb.
     * Ask before registering what an earlier version of this plugin did not have, and do without it if the answer is no. The
     * mods that were written for that version then go on working.
     */
    boolean isFree(String name);

    /** Offers a bot for this engine's games. Unlike one that is an extension by itself, it can use the plugin's handles. */
    void bot(Bot bot);

    /**
     * A number that this mod keeps about something, such as how often an entry has come up. It starts at 0, costs what
     * a stat costs, and is saved with the others of its table as a slice of that id. Content cannot name it. A key that
     * is an entry's id, or starts with one and a slash, follows that entry's renames.
     */
    Stat counter(String table, String key);

    /**
     * Reads every mod's {@code content/KIND.json}, merged, as records: see {@link Field}. The map is by id, in the
     * order written. A bad entry is reported against the mod that wrote it.
     */
    <T extends Record> Map<String, T> content(String kind, Class<T> type);

    /** Reads another plugin's entries, but only the fields that the record names. There are none if no mod has any. */
    <T extends Record> Map<String, T> read(String kind, Class<T> part);

    /**
     * Lets another plugin's entries have the fields of this record too, and reads those. If some are required, an entry that
     * has none of them is left out.
     */
    <T extends Record> Map<String, T> extend(String kind, Class<T> more);

    /** Says how an entry that {@link #content} read takes effect whatever its conditions, so that authors can try it. */
    <T extends Record> void firing(Class<T> type, BiConsumer<WorldState, T> fire);

    /** Reads this plugin's entry in {@code content/rules.json}. With no entry, every field takes its fallback. */
    <T extends Record> T rules(Class<T> type);

    /** Compiles a formula, such as the name of a value. An unknown name is treated as in {@link #use}. */
    Formula formula(String source);

    /** Compiles a formula that can also name the components of a record, to be passed as {@link Data#of(Record)}. */
    Formula formula(String source, Class<? extends Record> given);

    /** Prepares entries to be drawn by weight, among those whose condition holds. */
    <T> Pool<T> pool(Map<String, T> entries, Function<T, Condition> when, Function<T, Formula> weight);

    /** Prepares conditions that are all to be tested again and again. */
    Watch watch(List<Condition> conditions);

    /** Registers a page that is built in Java. Content under the same id in {@code dialogs.json} adds to it. */
    <T extends Record> void dialog(DialogKey<T> key, BiFunction<WorldView, T, Dialog> page);

    /** Changes any mod's page each time that it is built. A page that does not exist is ignored, with a warning. */
    void amend(String page, Amendment amendment);

    /**
     * Is asked each time that any mod's page is about to open, with its context, and stops it by returning false. It may
     * change the world. Those that come later in load order are then not asked.
     */
    void beforeOpen(String page, BiPredicate<WorldState, Data> allows);

    /** Changes or hides any mod's panel each time that it is drawn. If it throws, the panel is shown as it was. */
    void amendPanel(String id, Revision<Panel> revision);

    /** Locks, rewords or hides any mod's action each time that it is offered. An input is checked against the result. */
    void amendAction(String id, Revision<Action> revision);

    /** Hears which choice is taken on a page, before that choice has its effects. One with {@code each} is heard without its entry. */
    void onChoice(String page, BiConsumer<WorldState, String> listener);

    /** Says that the plugin emits an event, so that content may listen to it and read its payload. */
    void emits(EventKey<?> event);

    /** Says that the plugin may end a game with this id, so that an audit lists it even if no game gets there. */
    void ends(String ending);

    /** Listens to an event by id. Listeners run in load order. */
    void on(String event, BiConsumer<WorldState, Event> listener);

    /** Listens to an event, with its payload as a record. The emitter may use another record with the same fields. */
    <T extends Record> void on(EventKey<T> event, BiConsumer<WorldState, T> listener);

    /**
     * Offers an action whenever {@code offer} returns one; it is asked with the player's number. {@code effect} runs
     * only with arguments that fit the offer.
     */
    void action(
            String id,
            BiFunction<WorldView, Integer, Optional<Action>> offer,
            BiConsumer<WorldState, Input.Act> effect);

    /** Keeps the game {@linkplain Game.Status#IDLE idle} while a condition holds. It is tested after every step. */
    void holdWhile(Predicate<WorldView> condition);

    /** Shows a panel whenever the function returns one. Of two with one id, the later mod's is shown, unless it returns none. */
    default void panel(String id, Function<WorldView, Optional<Panel>> panel) {
        panel(id, (view, player) -> panel.apply(view));
    }

    /** Shows a panel that depends on the number of the player who is looking. */
    void panel(String id, BiFunction<WorldView, Integer, Optional<Panel>> panel);

    /**
     * Adds a function to formulas. The components of {@code arguments} are its parameters, in order, and the result is a number, a Boolean or a String. One of the type Object takes any of those.
     */
    <A extends Record, R> void function(
            String name, Class<A> arguments, Class<R> result, BiFunction<WorldView, A, R> function);

    /**
     * Adds a function whose result is a {@link #counter}: its number for a Double, and for a Boolean whether it is above 0.
     * Where the arguments are fixed, a formula reads it as cheaply as a stat, and a pool looks it up.
     *
     * @param counter which one the arguments name. It depends on nothing else, and may be asked once every plugin's {@code init} has run
     */
    <A extends Record> void tally(String name, Class<A> arguments, Class<?> result, Function<A, Stat> counter);

    /** Adds a verb to effects. The components of {@code arguments} are its parameters, in order. */
    <A extends Record> void verb(String name, Class<A> arguments, BiConsumer<WorldState, A> verb);

    /**
     * Brings up to date any save or profile in which this mod's version is below {@code version}. It runs once the
     * rest is restored, and is handed every saved stat and this mod's saved slices by id. Migrations run in the order
     * registered. If one throws, the save is refused.
     */
    void migrate(String version, BiConsumer<Profile, WorldState> migration);

    /** A pure change to a page. */
    @FunctionalInterface
    interface Amendment {
        /** Returns the page to show in place of {@code dialog}, which was opened with {@code context}. */
        Dialog apply(WorldView view, Data context, Dialog dialog);
    }

    /** A pure change to what a player is shown or offered. Several are applied in load order. */
    @FunctionalInterface
    interface Revision<T> {
        /** Returns what stands in place of {@code old}, or nothing to hide it. */
        Optional<T> apply(WorldView view, int player, T old);
    }
}
