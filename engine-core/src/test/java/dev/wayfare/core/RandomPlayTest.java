package dev.wayfare.core;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wayfare.api.Data;
import dev.wayfare.api.Dialog;
import dev.wayfare.api.DialogKey;
import dev.wayfare.api.Engine;
import dev.wayfare.api.EventKey;
import dev.wayfare.api.Game;
import dev.wayfare.api.Playback;
import dev.wayfare.api.Problem;
import dev.wayfare.api.RandomStream;
import dev.wayfare.api.Slice;
import dev.wayfare.api.Stat;
import dev.wayfare.api.Step;
import dev.wayfare.api.Text;
import dev.wayfare.api.Tone;
import dev.wayfare.api.WorldState;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Properties of a plugin that does a bit of everything at random, each over seeds that a failure names. */
class RandomPlayTest extends Fixture {
    record Bag(
            List<Long> items,
            Map<String, Double> tags,
            @Nullable Text note) {}

    private static final Slice<Bag> BAG = Slice.of("bag", new Bag(List.of(), Map.of(), Text.of("start")));
    private static final DialogKey<Bag> PAGE = DialogKey.of("page", Bag.class);
    private static final EventKey<Bag> ECHO = EventKey.of("echo", Bag.class);
    private static final Stat X = Stat.named("x");
    private static final Stat Y = Stat.named("y");

    /** Fails a step after this many changes, or never if it is negative. */
    private int fuse = -1;

    @BeforeEach
    void addChaos() {
        plugin(
                "chaos",
                setup -> {
                    setup.own(BAG);
                    setup.on(
                            ECHO,
                            (world, bag) -> world.add(
                                    Y, bag.items().size() * world.random("echo").uniform()));
                    setup.dialog(
                            PAGE,
                            (view, bag) -> Dialog.saying(Text.of("page"))
                                    .choice("a", Text.of("a"), this::meddle)
                                    .choice("b", Text.of("b")));
                },
                this::meddle);
    }

    private void meddle(WorldState world) {
        RandomStream random = world.random();
        for (int i = random.between(0, 5); i > 0; i--) {
            Bag bag = new Bag(
                    List.of((long) (random.uniform() * Long.MAX_VALUE)),
                    Map.of("$" + random.between(0, 3), random.uniform() * 1e-9),
                    random.chance(0.5) ? null : Text.verbatim("é\uFFFD" + i));
            switch (random.between(0, 7)) {
                case 0 -> world.add(X, random.between(-9, 9));
                case 1 -> world.set(Y, random.uniform() / 3);
                case 2 -> world.set(BAG, bag);
                case 3 -> world.schedule(random.between(1, 4), ECHO, bag);
                case 4 -> world.emit(ECHO, world.get(BAG));
                case 5 -> world.log(Text.of("line", "bag", bag), Tone.BAD);
                case 6 -> world.cue("flash", Data.EMPTY);
                default -> world.open(PAGE, bag);
            }
            if (fuse-- == 0) {
                world.end("too-late");
                world.set(Y, Double.NaN);
            }
        }
    }

    private static Step step(Game game) {
        return game.prompt().isPresent() ? choose(game, game.inputs() % 3 == 0 ? "b" : "a") : game.tick();
    }

    private static String saved(Game game) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        game.save(out);
        return out.toString(StandardCharsets.UTF_8);
    }

    private static Game loaded(Engine engine, String save) throws IOException {
        return engine.load(new ByteArrayInputStream(save.getBytes(StandardCharsets.UTF_8)));
    }

    @Test
    void playingOnFromASaveEqualsNeverHavingStopped() throws IOException {
        Engine engine = engine();
        for (long seed = 0; seed < 30; seed++) {
            Game straight = engine.newGame(seed);
            Game resumed = engine.newGame(seed);
            for (int i = 0; i < 40; i++) {
                resumed = loaded(engine, saved(resumed));
                assertThat(step(resumed))
                        .as("seed %d", seed)
                        .isEqualTo(step(straight))
                        .matches(Step::done);
                assertThat(resumed.hash()).as("seed %d", seed).isEqualTo(straight.hash());
            }
            assertThat(resumed.view().logAfter(0))
                    .as("seed %d", seed)
                    .isEqualTo(straight.view().logAfter(0));
        }
    }

    @Test
    void aFailureAtAnyPointLeavesTheSaveThatThereWasBeforeThatStep() throws IOException {
        Engine engine = engine();
        for (int seed = 0; seed < 100; seed++) {
            Game game = engine.newGame(seed);
            fuse = seed;
            String before = "";
            while (game.fault().isEmpty()) {
                before = saved(game);
                step(game);
            }
            assertThat(saved(game)).as("seed %d", seed).isEqualTo(before);
            assertThat(game.fault().orElseThrow().toString()).contains("chaos", "not a finite number");
        }
    }

    @Test
    void aRecordingFromTheStartOrFromTheMiddleReplaysToItsHash() {
        Engine engine = engine();
        for (int seed = 0; seed < 20; seed++) {
            Game game = engine.newGame(seed);
            for (int i = 0; i < 40; i++) {
                if (i == seed) {
                    game.record();
                }
                step(game);
            }
            game.saveReplay(folder.resolve("replay.json"));
            Playback playback = engine.replay(folder.resolve("replay.json"), shown -> {});
            assertThat(playback.problems()).as("seed %d", seed).isEmpty();
            assertThat(playback.game().hash()).isEqualTo(game.hash());
        }
    }

    @Test
    void aReplayThatNoLongerMatchesNamesTheFirstStepAndThePart() {
        content("base", "stats", "{'x': {}, 'y': {'fraction': true}, 'z': {}}");
        Game game = game();
        game.record();
        while (game.view().ticks() < 4) {
            step(game);
        }
        long fifthTick = game.view().ticks() + game.inputs();
        while (game.view().ticks() < 9) {
            fifthTick += game.view().ticks() == 4 && step(game).done() ? 1 : 0;
            if (game.view().ticks() > 4) {
                step(game);
            }
        }
        game.saveReplay(folder.resolve("replay.json"));
        plugin("late", setup -> {}, world -> world.set(Stat.named("z"), world.ticks() >= 5 ? 3 : 0));
        assertThat(engine().replay(folder.resolve("replay.json"), shown -> {}).problems())
                .map(Problem::message)
                .containsExactly(
                        "this mod plays now, but was not in the recording. Try --without late",
                        "the replay first differs at step " + fifthTick + " (tick 5): stats.z is 3, but was 0");
    }
}
