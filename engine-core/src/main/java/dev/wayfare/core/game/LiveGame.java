package dev.wayfare.core.game;

import dev.wayfare.api.Action;
import dev.wayfare.api.Ask;
import dev.wayfare.api.Breakdown;
import dev.wayfare.api.Change;
import dev.wayfare.api.Cue;
import dev.wayfare.api.Data;
import dev.wayfare.api.Event;
import dev.wayfare.api.Game;
import dev.wayfare.api.Input;
import dev.wayfare.api.Panel;
import dev.wayfare.api.Problem;
import dev.wayfare.api.Profile;
import dev.wayfare.api.Prompt;
import dev.wayfare.api.Speaker;
import dev.wayfare.api.Step;
import dev.wayfare.api.Text;
import dev.wayfare.api.WorldState;
import dev.wayfare.api.WorldView;
import dev.wayfare.core.save.AtomicFile;
import dev.wayfare.core.save.Document;
import dev.wayfare.core.save.Hash;
import dev.wayfare.core.save.Line;
import dev.wayfare.core.save.Recorder;
import dev.wayfare.core.save.ReplayFile;
import dev.wayfare.core.save.SaveFile;
import dev.wayfare.core.save.Snapshot;
import dev.wayfare.core.world.Display;
import dev.wayfare.core.world.Loop;
import dev.wayfare.core.world.Shown;
import dev.wayfare.core.world.World;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The {@link Game} of a loop. */
public final class LiveGame implements Game {
    /** Stands around each step of a game. */
    public interface Interceptor {
        /** Takes the step, and returns what came of it. */
        Step around(LiveGame game, boolean tick, Supplier<Step> step);
    }

    /** A recording with no checks starts afresh past so many inputs, which bounds what a game on a server holds. */
    private static final int UNCHECKED_MOVES = 2000;

    /** See {@link Session#note(String, Supplier)}. */
    public final Map<String, Supplier<Data>> notes = new TreeMap<>();

    private final LoadedEngine engine;
    private final Loop loop;
    private final World world;
    private final List<Text> notices;

    /** What a new game was made from, until an edit or a step means that only a save could make it again. */
    private Recorder.@Nullable Origin origin;

    /** Set while the game is being developed. */
    public @Nullable Interceptor interceptor;

    private @Nullable Recorder recorder;
    private boolean checked = true;
    private Step last;
    private ReplayFile.@Nullable Move failing;

    LiveGame(LoadedEngine engine, Loop loop, Recorder.@Nullable Origin origin, List<Text> notices) {
        this.engine = engine;
        this.loop = loop;
        this.origin = origin;
        this.notices = List.copyOf(notices);
        world = loop.world();
        last = loop.opening;
    }

    @Override
    public Step tick() {
        return noted(interceptor == null ? loop.tick() : interceptor.around(this, true, loop::tick), null);
    }

    @Override
    public Step send(Input input) {
        return noted(
                interceptor == null ? loop.send(input) : interceptor.around(this, false, () -> loop.send(input)),
                input);
    }

    @SuppressWarnings("ReferenceEquality") // most steps are one and the same object
    private Step noted(Step step, @Nullable Input input) {
        if (step != last) {
            last = step;
        }
        if (step.result() == Step.Result.FAULTED) {
            failing = ReplayFile.Move.of(world.ticks, input);
        } else if (recorder != null && step.done()) {
            recorder.note(input == null ? null : ReplayFile.Move.of(world.ticks, input), world);
            recorder = !checked && recorder.moves() > UNCHECKED_MOVES ? newRecorder() : recorder;
        }
        return step;
    }

    @Override
    public Step edit(String mod, Consumer<WorldState> change) {
        Step step = interceptor == null
                ? loop.edit(mod, change)
                : interceptor.around(this, false, () -> loop.edit(mod, change));
        last = step;
        if (step.done()) {
            origin = null;
            recorder = recorder == null ? null : newRecorder();
        }
        return step;
    }

    @Override
    public Status status() {
        return loop.status();
    }

    @Override
    public Optional<Prompt> prompt() {
        return loop.prompt();
    }

    @Override
    public Optional<Speaker> speaker() {
        return loop.shown().map(Shown::speaker);
    }

    @Override
    public Map<String, Ask> asks() {
        Shown shown = loop.shown().orElse(null);
        return shown == null ? Map.of() : shown.asks();
    }

    @Override
    public List<Event> events() {
        return last.done() ? world.events.happened() : List.of();
    }

    @Override
    public List<Cue> cues() {
        return last.cues();
    }

    @Override
    public Breakdown value(String name) {
        return engine.outline().explain(name, world);
    }

    @Override
    public Map<String, Action> actions(int player) {
        return Display.actions(loop, player);
    }

    @Override
    public Map<String, Panel> panels(int player) {
        return Display.panels(loop, player);
    }

    @Override
    public WorldView view() {
        return world;
    }

    public World world() {
        return world;
    }

    @Override
    public Optional<Problem> fault() {
        return loop.fault();
    }

    @Override
    public LiveGame without(String mod) {
        LiveGame next = engine.without(mod).restore(snapshot(), "the game");
        next.recorder = recorder;
        next.checked = checked;
        recorder = null;
        if (next.recorder != null) {
            next.recorder.note(new ReplayFile.Move(world.ticks, null, null, null, mod), next.world);
        }
        return next;
    }

    @Override
    public List<Text> notices() {
        return notices;
    }

    @Override
    public long seed() {
        return world.seed;
    }

    @Override
    public long inputs() {
        return world.inputs;
    }

    @Override
    public String hash() {
        return Hash.of(world);
    }

    @Override
    public Game fork(long seed) {
        return new LiveGame(engine, new Loop(loop, LoadedEngine.checked(seed)), null, List.of());
    }

    @Override
    public Profile profile() {
        return Snapshot.profile(world);
    }

    public SaveFile snapshot() {
        return SaveFile.of(world, engine.savedMods()).with(noted());
    }

    /** The notes as they stand, but for those that are empty. */
    public Map<String, Data> noted() {
        Map<String, Data> noted = new TreeMap<>();
        notes.forEach((name, source) -> noted.put(name, source.get()));
        noted.values().removeIf(Data.EMPTY::equals);
        return noted;
    }

    /** How far the game has come, in its own terms. */
    public @Nullable Text stamp() {
        try {
            return world.rules.logStamp == null ? null : world.rules.logStamp.text(world);
        } catch (RuntimeException namedWhenALineIsLogged) {
            return null;
        }
    }

    @Override
    public List<String> suspects() {
        return loop.suspects().stream().filter(engine::canLeaveOut).toList();
    }

    public byte[] bytes() {
        return Document.SAVE.encode(snapshot());
    }

    @Override
    public void save(OutputStream out) throws IOException {
        out.write(bytes());
    }

    @Override
    public void save(Path file) {
        AtomicFile.write(file, bytes());
    }

    @Override
    public String saveLine() {
        return Line.of(bytes());
    }

    @Override
    public void record() {
        record(true);
    }

    public void record(boolean withChecks) {
        if (recorder == null || (withChecks && !checked)) {
            checked = withChecks;
            recorder = newRecorder();
        }
    }

    private Recorder newRecorder() {
        boolean untouched = world.ticks == 0 && world.inputs == 0;
        return new Recorder(
                world, engine.savedMods(), engine.leftOut(), engine.fieldsSet(), untouched ? origin : null, checked);
    }

    public byte[] replay() {
        Recorder steps = recorder == null ? newRecorder() : recorder;
        return Document.REPLAY.encode(steps.finish(world, failing, fault().orElse(null)));
    }

    @Override
    public void saveReplay(OutputStream out) throws IOException {
        out.write(replay());
    }

    @Override
    public void saveReplay(Path file) {
        AtomicFile.write(file, replay());
    }

    @Override
    public void trace(Consumer<Change> listener) {
        world.tracer = listener;
        world.detailed = true;
    }

    @Override
    public LoadedEngine engine() {
        return engine;
    }

    @Override
    public OptionalDouble ticksPerSecond() {
        return engine.pace();
    }
}
