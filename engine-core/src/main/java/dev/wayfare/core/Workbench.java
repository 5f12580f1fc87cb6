package dev.wayfare.core;

import dev.wayfare.core.formula.Type;
import dev.wayfare.api.WorldState;
import dev.wayfare.api.Data;
import dev.wayfare.api.Step;
import dev.wayfare.core.world.World;
import dev.wayfare.core.content.Schemas;
import java.util.LinkedHashMap;
import dev.wayfare.core.formula.Statement;
import java.util.function.Consumer;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import dev.wayfare.core.content.Outline;
import dev.wayfare.api.Engine;
import dev.wayfare.core.world.Rulebook;
import dev.wayfare.core.json.Mistake;
import org.jspecify.annotations.Nullable;
import java.util.List;
import java.util.function.Supplier;
import dev.wayfare.api.WorldView;
import java.util.BitSet;
import dev.wayfare.core.content.Probe;
import dev.wayfare.api.Condition;
import dev.wayfare.api.Formula;
import dev.wayfare.api.Game;
import dev.wayfare.api.Profile;
import java.util.function.Predicate;
import dev.wayfare.core.formula.Code;
import dev.wayfare.api.Change;
import java.util.Set;

/**
 * Looks into a loaded setting, for tools. Its methods throw an IllegalArgumentException, with a message fit to show,
 * for a name or a formula that is wrong.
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

    /** An entry of {@code milestones.json}. */
    public record Milestone(
            Condition when, Formula measure, @Nullable Formula by) {}

    /** The entry {@code lookahead} of {@code rules.json}. */
    public record Lookahead(Formula goal, int ticks, int tries) {}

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

    /** The milestones, by id. */
    public Map<String, Milestone> milestones() {
        Map<String, Milestone> milestones = new LinkedHashMap<>();
        outline.milestones.forEach((id, m) -> milestones.put(id, new Milestone(m.when(), m.measure(), m.by())));
        return milestones;
    }

    /** What the setting would have a bot strive for. */
    public Optional<Lookahead> lookahead() {
        return Optional.ofNullable(outline.lookahead).map(it -> new Lookahead(it.goal(), it.ticks(), it.tries()));
    }

    /** Compiles a number. Where it has no result, it throws an IllegalArgumentException. */
    public ToDoubleFunction<WorldView> formula(String source) {
        Code code = typed(() -> engine.vocabulary.formula(Type.NUMBER, source, Set.of()));
        return view -> typed(() -> code.number().of((World) view, Data.EMPTY));
    }

    /** Compiles a condition, as {@link #formula} does. */
    public Predicate<WorldView> condition(String source) {
        Code code = typed(() -> engine.vocabulary.formula(Type.FLAG, source, Set.of()));
        return view -> typed(() -> code.test().of((World) view, Data.EMPTY));
    }

    /** Runs one effect, as a step of the setting's. */
    public Step run(Game game, String effect) {
        Statement.Run run = typed(() -> engine.vocabulary.effect(effect));
        return game.edit(engine.setting().id(), world -> typed(() -> run.on((World) world, Data.EMPTY)));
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
