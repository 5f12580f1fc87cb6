package dev.wayfare.core;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wayfare.api.Action;
import dev.wayfare.api.Cue;
import dev.wayfare.api.Data;
import dev.wayfare.api.Dialog;
import dev.wayfare.api.DialogKey;
import dev.wayfare.api.EventKey;
import dev.wayfare.api.Game;
import dev.wayfare.api.Input;
import dev.wayfare.api.Panel;
import dev.wayfare.api.Prompt;
import dev.wayfare.api.Setup;
import dev.wayfare.api.Slice;
import dev.wayfare.api.Stat;
import dev.wayfare.api.Step;
import dev.wayfare.api.Text;
import dev.wayfare.api.Tone;
import dev.wayfare.api.WorldState;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class LoopTest extends Fixture {
    record Count(int n) {}

    private static final Stat X = Stat.named("x");
    private static final Stat Y = Stat.named("y");
    private static final EventKey<Count> PING = EventKey.of("ping", Count.class);
    private static final DialogKey<Count> ASK = DialogKey.of("ask", Count.class);
    private static final Slice<Count> COUNT = Slice.of("count", new Count(0));

    private final List<String> calls = new ArrayList<>();

    private static void ask(Setup setup) {
        setup.dialog(
                ASK,
                (view, count) -> Dialog.saying(Text.verbatim("ask " + count.n()))
                        .choice("pay", Text.verbatim("Pay"), world -> world.add(X, -count.n()))
                        .lockedUnless(view.get(X) >= count.n(), Text.verbatim("Too dear"))
                        .choice("more", Text.verbatim("More"), world -> world.open(ASK, new Count(99)))
                        .choice("leave", Text.verbatim("Leave")));
    }

    @Test
    void aTickCountsThenEmitsThenDeliversTimersThenUpdatesInLoadOrder() {
        plugin(
                "b",
                setup -> setup.on("tick", (world, event) -> calls.add("tick " + world.ticks())),
                world -> calls.add("b"));
        plugin(
                "a",
                setup -> {
                    setup.on(EventKey.START, (world, nothing) -> world.schedule(2, PING, new Count(7)));
                    setup.on(
                            "ping",
                            (world, event) -> calls.add(
                                    event.source() + " " + event.payload().get("n")));
                },
                world -> calls.add("a"));
        Game game = game();
        game.tick();
        game.tick();
        assertThat(calls).containsExactly("tick 1", "a", "b", "tick 2", "a 7.0", "a", "b");
    }

    @Test
    void aDialogDoesNotCutTheTickShortAndOthersQueueBehindIt() {
        plugin("a", LoopTest::ask, world -> world.open(ASK, new Count(1)));
        plugin("b", setup -> {}, world -> world.open(ASK, new Count(2)));
        Game game = game();
        game.tick();
        assertThat(game.tick().result()).isEqualTo(Step.Result.REFUSED);
        for (String choice : List.of("more", "leave", "leave")) {
            calls.add(say(game, game.prompt().orElseThrow().text()));
            choose(game, choice);
        }
        assertThat(calls).containsExactly("ask 1", "ask 99", "ask 2");
        assertThat(game.status()).isEqualTo(Game.Status.RUNNING);
        assertThat(game.view().ticks()).isEqualTo(1);
    }

    @Test
    void anEndingCutsTheTickShortAndDiscardsDialogs() {
        plugin("a", LoopTest::ask, world -> {
            world.open(ASK, new Count(1));
            world.end("won");
            world.end("lost");
        });
        plugin("b", setup -> setup.on(EventKey.END, (world, end) -> calls.add(end.ending())), world -> calls.add("b"));
        Game game = game();
        game.tick();
        assertThat(calls).containsExactly("won");
        assertThat(game.status()).isEqualTo(Game.Status.OVER);
        assertThat(game.view().hasDialog()).isFalse();
    }

    @Test
    void anAnswerEmitsInputAndItsLastPageEmitsDialogClosed() {
        plugin(
                "a",
                setup -> {
                    ask(setup);
                    setup.on(
                            EventKey.INPUT,
                            (world, input) -> calls.add("input " + input.choice() + " " + world.get(X)));
                    setup.on(EventKey.DIALOG_CLOSED, (world, closed) -> calls.add("closed " + closed.page()));
                },
                world -> world.open(ASK, new Count(3)));
        Game game = game();
        game.tick();
        choose(game, "pay");
        game.tick();
        choose(game, "more");
        assertThat(calls).containsExactly("closed ask", "input pay 7.0", "input more 7.0");
    }

    @Test
    void aStaleLockedOrUnknownAnswerIsRefusedWithAReasonAndChangesNothing() {
        plugin("a", LoopTest::ask, world -> world.open(ASK, new Count(1)));
        Game game = game();
        game.tick();
        Prompt first = game.prompt().orElseThrow();
        choose(game, "more");
        String hash = game.hash();
        List<Step> steps = List.of(
                game.choose(first, "leave"), choose(game, "pay"), choose(game, "fly"), game.act("x", Data.EMPTY));
        assertThat(steps).allMatch(step -> step.result() == Step.Result.REFUSED);
        assertThat(steps)
                .map(step -> say(game, step.reason()))
                .containsExactly(
                        "That answer was meant for an earlier dialog.",
                        "Too dear",
                        "There is no choice “fly” here.",
                        "A dialog is waiting for an answer.");
        assertThat(game.hash()).isEqualTo(hash);
    }

    @Test
    void anActionTakesOnlyArgumentsThatFitItsOffer() {
        builder.plugin("a", setup -> {
            setup.holdWhile(view -> view.get(X) == 10);
            setup.action(
                    "set",
                    (view, player) -> Optional.of(Action.of(
                                    Text.verbatim("Set"), new Action.Range("n", Text.verbatim("N"), 1, 5, true)))
                            .filter(action -> player == 2),
                    (world, act) -> {
                        world.set(X, act.arguments().as(Count.class).n());
                        if (world.get(X) == 4) {
                            world.refuse(Text.verbatim("Unlucky"));
                        }
                    });
        });
        Game game = game();
        String hash = game.hash();
        Data three = Data.of(new Count(3));
        for (Input wrong : List.of(
                new Input.Act("set", three, 1),
                new Input.Act("set", Data.EMPTY, 2),
                new Input.Act("set", three.with("n", 6), 2),
                new Input.Act("set", three.with("n", 1.5), 2),
                new Input.Act("set", three.with("n", "3"), 2),
                new Input.Act("set", three.with("m", 1), 2),
                new Input.Act("set", three.with("n", 4), 2))) {
            assertThat(game.send(wrong).result()).isEqualTo(Step.Result.REFUSED);
            assertThat(game.hash()).isEqualTo(hash);
        }
        assertThat(game.status()).isEqualTo(Game.Status.IDLE);
        assertThat(game.send(new Input.Act("set", three, 2)).done()).isTrue();
        assertThat(game.status()).isEqualTo(Game.Status.RUNNING);
    }

    @Test
    void aStepThatFailsIsUndoneWholeAndNamesTheMod() {
        plugin(
                "busy",
                setup -> {
                    ask(setup);
                    setup.own(COUNT);
                },
                world -> {
                    world.add(Y, world.random().uniform() + world.random("more").uniform());
                    world.set(COUNT, new Count(world.get(COUNT).n() + 1));
                    world.log(Text.verbatim("line"), Tone.GOOD);
                    world.schedule(1, PING, new Count(1));
                    if (world.ticks() == 3) {
                        world.open(ASK, new Count(1));
                    }
                });
        plugin("fragile", setup -> {}, world -> {
            if (world.ticks() == 3) {
                throw new StackOverflowError();
            }
        });
        Game game = game();
        game.tick();
        game.tick();
        String hash = game.hash();
        assertThat(game.tick().result()).isEqualTo(Step.Result.FAULTED);
        assertThat(game.hash()).isEqualTo(hash);
        assertThat(log(game)).hasSize(2);
        assertThat(game.fault().orElseThrow().mod()).isEqualTo("fragile");
        assertThat(game.fault().orElseThrow().message()).contains("StackOverflowError");
    }

    @Test
    void aStackOverflowInTheMiddleOfTheEnginesOwnWorkIsUndoneToo() {
        plugin("deep", setup -> setup.own(COUNT), LoopTest::descend);
        Game game = game();
        String hash = game.hash();
        game.tick();
        assertThat(game.fault().orElseThrow().message()).contains("StackOverflowError");
        assertThat(game.hash()).isEqualTo(hash);
    }

    private static void descend(WorldState world) {
        world.add(Y, world.random().uniform());
        world.schedule(world.random().between(1, 3), PING, new Count(1));
        if (world.ticks() > 0) {
            descend(world);
        }
    }

    @Test
    void eventsThatFeedOnThemselvesFaultAndShowTheCycle() {
        scripts();
        content("base", "scripts", """
                {'a': {'on': 'tick', 'do': 'emit(`p`)'}, 'b': {'on': 'p', 'do': 'emit(`q`)'}, 'c': {'on': 'q', 'do': 'emit(`p`)'}}""");
        Game game = game();
        game.tick();
        assertThat(game.fault().orElseThrow().message()).contains("64", "q -> p -> q");
        assertThat(game.fault().orElseThrow().mod()).isEqualTo("base");
    }

    @Test
    void aSliceThatCouldNotBeSavedIsAFaultOfItsOwner() {
        record Ratio(double n) {}
        Slice<Ratio> ratio = Slice.of("ratio", new Ratio(0));
        plugin("a", setup -> setup.own(ratio), world -> world.set(ratio, new Ratio(Double.NaN)));
        plugin("b", setup -> {}, world -> {});
        Game game = game();
        game.tick();
        assertThat(game.fault().orElseThrow().toString())
                .startsWith("error: a:")
                .contains("a/ratio", "not a finite number");
    }

    @Test
    void onlyItsOwnerWritesASlice() {
        builder.plugin("owner", setup -> setup.own(COUNT));
        plugin("thief", setup -> {}, world -> world.set(COUNT, new Count(1)));
        Game game = game();
        game.tick();
        assertThat(game.fault().orElseThrow().toString()).contains("thief", "only its owner");
    }

    @Test
    void lookingCannotDrawARandomNumber() {
        builder.plugin(
                "cheat",
                setup -> setup.panel("dice", view -> {
                    ((WorldState) view).random().uniform();
                    return Optional.empty();
                }));
        Game game = game();
        String hash = game.hash();
        Panel.Cards standIn = (Panel.Cards) game.panels(1).get("dice");
        assertThat(say(game, standIn.cards().get(0).text())).contains("cheat", "may only look");
        assertThat(game.hash()).isEqualTo(hash);
    }

    @Test
    void aNewModDoesNotShiftAnothersDraws() {
        plugin("m", setup -> {}, world -> world.add(Y, world.random().uniform()));
        Game alone = game();
        plugin("a", setup -> {}, world -> world.add(X, world.random().between(1, 6)));
        Game joined = game();
        for (int i = 0; i < 20; i++) {
            alone.tick();
            joined.tick();
        }
        assertThat(get(joined, "y")).isEqualTo(get(alone, "y")).isPositive();
    }

    @Test
    void cuesGoToTheViewOnceAndAreNotHashed() {
        plugin("a", setup -> {}, world -> {});
        Game quiet = game();
        plugin("b", setup -> {}, world -> world.cue("flash", Data.EMPTY));
        Game loud = game();
        for (int i = 0; i < 2; i++) {
            quiet.tick();
            assertThat(loud.tick().cues()).containsExactly(new Cue("flash", Data.EMPTY));
        }
        assertThat(loud.hash()).isEqualTo(quiet.hash());
    }

    @Test
    void aForkAndASavePlayOnAsTheOriginalWould() {
        plugin(
                "a",
                setup -> {
                    ask(setup);
                    setup.own(COUNT);
                    setup.on(
                            PING,
                            (world, ping) ->
                                    world.add(Y, ping.n() * world.random().uniform()));
                },
                world -> {
                    world.set(COUNT, new Count(world.random().between(1, 9)));
                    world.schedule(3, PING, world.get(COUNT));
                    world.log(Text.verbatim("$é" + world.ticks()), Tone.BAD);
                    world.open(ASK, world.get(COUNT));
                });
        Game original = game();
        original.tick();
        original.save(folder.resolve("trip.json"));
        List<Game> games = List.of(original, original.fork(), engine().load(folder.resolve("trip.json")));
        for (Game game : games) {
            for (int i = 0; i < 9; i++) {
                choose(game, i == 0 ? "pay" : "leave");
                game.tick();
            }
        }
        assertThat(games).map(Game::hash).containsOnly(original.hash());
        assertThat(games).map(Fixture::log).containsOnly(log(original));
        assertThat(get(original, "y")).isPositive();
    }

    @Test
    void theLogKeepsItsNewestLinesWithTheirStamps() {
        content("base", "rules", "{'log': {'lines': 3, 'stamp': 'At {x}'}}");
        plugin("a", setup -> {}, world -> {
            world.add(X, 1);
            world.log(Text.verbatim("n" + world.ticks()), Tone.NEUTRAL);
        });
        Game game = game();
        for (int i = 0; i < 20; i++) {
            game.tick();
        }
        assertThat(log(game)).containsExactly("n18", "n19", "n20");
        assertThat(game.view().logAfter(18))
                .map(line -> say(game, line.stamp()))
                .containsExactly("At 29", "At 30");
    }

    @Test
    void lastingStateCarriesIntoTheNextGame() {
        Slice<Count> lives = Slice.lasting("lives", new Count(0));
        content("base", "stats", "{'x': {'lasting': true}, 'y': {}}");
        plugin("a", setup -> setup.own(lives), world -> {
            world.add(X, 1);
            world.add(Y, 1);
            world.set(lives, new Count(5));
        });
        Game first = game();
        first.tick();
        Game second = first.engine().newGame(2, first.profile());
        assertThat(List.of(get(second, "x"), get(second, "y"))).containsExactly(1.0, 0.0);
        assertThat(second.view().get(lives).n()).isEqualTo(5);
    }
}
