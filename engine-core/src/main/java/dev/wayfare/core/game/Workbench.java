package dev.wayfare.core.game;

import dev.wayfare.api.Change;
import dev.wayfare.api.Data;
import dev.wayfare.api.Engine;
import dev.wayfare.api.Formula;
import dev.wayfare.api.Game;
import dev.wayfare.api.ProblemException;
import dev.wayfare.api.Profile;
import dev.wayfare.api.Stat;
import dev.wayfare.api.Step;
import dev.wayfare.api.WorldState;
import dev.wayfare.api.WorldView;
import dev.wayfare.core.content.Outline;
import dev.wayfare.core.content.Probe;
import dev.wayfare.core.content.Schemas;
import dev.wayfare.core.content.Vocabulary;
import dev.wayfare.core.formula.Code;
import dev.wayfare.core.formula.Statement;
import dev.wayfare.core.formula.Type;
import dev.wayfare.core.json.Mistake;
import dev.wayfare.core.world.Rulebook;
import dev.wayfare.core.world.World;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Looks into a loaded setting, for the lab and the command line. It is no part of the API. Its methods throw an
 * IllegalArgumentException, with a message fit to show, for a name or a formula that is wrong.
 */
public final class Workbench {
    /**
     * An entry as all mods together make it.
     *
     * @param json maps, lists, strings, doubles and booleans; null if a mod has removed it
     * @param plays false if it is removed, or lies dormant for want of a plugin
     */
    public record Merged(@Nullable Object json, List<Leaf> fields, boolean plays) {}

    /**
     * A field of an entry, by its path with dots.
     *
     * @param json null if the mod removes it
     * @param replaces the earlier mods that had set it
     */
    public record Leaf(String path, @Nullable Object json, Change.Origin origin, List<String> replaces) {}

    /** An entry of {@code milestones.json}. A formula that has no result throws a {@link ProblemException}. */
    public record Milestone(
            Predicate<WorldView> when,
            ToDoubleFunction<WorldView> measure,
            @Nullable ToDoubleFunction<WorldView> by) {}

    /** The entry {@code lookahead} of {@code rules.json}. */
    public record Lookahead(String goal, int ticks, int tries) {}

    private final LoadedEngine engine;
    private final Outline outline;

    private Workbench(LoadedEngine engine) {
        this.engine = engine;
        outline = engine.outline;
    }

    /** The workbench of an engine. It is as thread-safe as that is. */
    public static Workbench of(Engine engine) {
        return new Workbench((LoadedEngine) engine);
    }

    /** A JSON Schema, as maps and lists, for each kind that these engines read, and one named {@code mod}. */
    public static Map<String, Map<String, Object>> schemas(List<Engine> engines) {
        return Schemas.of(engines.stream().map(engine -> of(engine).outline).toList());
    }

    /** Whether a condition holds of some named numbers, with no game at all. */
    public static boolean holds(String condition, Map<String, Double> numbers) {
        Rulebook none = new Rulebook(List.of(""), "");
        return typed(() -> new Vocabulary(none, numbers)
                .formula(Type.FLAG, condition)
                .test()
                .of(new World(none, 0), Data.EMPTY));
    }

    /** The ids of a kind's entries, in order. It reads the files again. */
    public List<String> ids(String kind) {
        return new Provenance(engine.playing()).ids(kind);
    }

    /** The entry of that {@code KIND/ID}, and which mod set each field. It reads the files again. */
    public Merged entry(String entry) {
        return new Provenance(engine.playing()).of(entry, outline);
    }

    /** The {@code KIND/ID} of everything that can come up in a game: see {@link WorldState#cite}. */
    public List<String> entries() {
        return outline.entries();
    }

    /** The choices that content writes, by page. */
    public Map<String, List<String>> choices() {
        return outline.choices();
    }

    /** The endings that content names. A plugin's code may have others. */
    public Set<String> endings() {
        Set<String> endings = new TreeSet<>(outline.endings);
        entries().stream()
                .filter(entry -> entry.startsWith("endings/"))
                .forEach(entry -> endings.add(entry.substring("endings/".length())));
        return endings;
    }

    /** The milestones, by id. */
    public Map<String, Milestone> milestones() {
        Map<String, Milestone> milestones = new LinkedHashMap<>();
        outline.milestones.forEach((id, m) -> milestones.put(
                id,
                new Milestone(
                        view -> looking(() -> m.when().holds(view)),
                        number(m.measure()),
                        m.by() == null ? null : number(m.by()))));
        return milestones;
    }

    private static ToDoubleFunction<WorldView> number(Formula formula) {
        return view -> looking(() -> formula.number(view));
    }

    private static <T> T looking(Supplier<T> work) {
        try {
            return work.get();
        } catch (Mistake mistake) {
            throw new ProblemException(mistake.problem());
        }
    }

    /** Each stat's number before a game has begun. */
    public Map<String, Double> starts() {
        World world = engine.emptyWorld();
        return engine.stats().stream().collect(Collectors.toMap(Stat::name, world::get));
    }

    /** The stats that are not hidden from the player. */
    public List<Stat> shown() {
        return List.copyOf(outline.shown);
    }

    /** What the setting would have a bot strive for. */
    public Optional<Lookahead> lookahead() {
        return Optional.ofNullable(outline.lookahead).map(it -> new Lookahead(outline.goal, it.ticks(), it.tries()));
    }

    /** Compiles a number. Where it has no result, it throws an IllegalArgumentException. */
    public ToDoubleFunction<WorldView> formula(String source) {
        Code code = typed(() -> engine.vocabulary.number(source));
        return view -> typed(() -> code.number().of((World) view, Data.EMPTY));
    }

    /** Compiles a condition, as {@link #formula} does. */
    public Predicate<WorldView> condition(String source) {
        Code code = typed(() -> engine.vocabulary.formula(Type.FLAG, source));
        return view -> typed(() -> code.test().of((World) view, Data.EMPTY));
    }

    /** How many random numbers a game has drawn. */
    public long draws(Game game) {
        return ((LiveGame) game).world().streams.draws();
    }

    /** Runs one effect, as a step of the setting's. */
    public Step run(Game game, String effect) {
        Statement.Run run = typed(() -> engine.vocabulary.effect(effect));
        return game.edit(engine.setting().id(), world -> run.on((World) world, Data.EMPTY));
    }

    /** Makes an entry take effect as one step, whatever its conditions. */
    public Step fire(Game game, String entry) {
        Rulebook.Owned<Consumer<WorldState>> firing = outline.firing(entry);
        return game.edit(engine.mods().get(firing.mod()).id(), firing.code());
    }

    /** Starts a game that is {@linkplain Game#trace traced} from its {@code start} event on. */
    public Game traced(long seed, Consumer<Change> listener) {
        return engine.newGame(seed, Profile.EMPTY, world -> world.tracer = listener);
    }

    /** The clauses of an entry's {@code when}: its parts that {@code &&} joins. */
    public List<String> clauses(String entry) {
        return outline.clauses(entry);
    }

    /** Starts a traced game that also tells which {@link #clauses} held, each time that it considers the entry. */
    public Game probed(long seed, Consumer<Change> listener, String entry, Consumer<BitSet> held) {
        Probe probe = outline.probe(entry, held);
        return engine.newGame(seed, Profile.EMPTY, world -> {
            world.tracer = listener;
            world.probe = probe;
        });
    }

    private static <T> T typed(Supplier<T> work) {
        try {
            return work.get();
        } catch (Mistake mistake) {
            throw new IllegalArgumentException(mistake.problem().toString().replaceFirst("^error: ", ""), mistake);
        }
    }
}
