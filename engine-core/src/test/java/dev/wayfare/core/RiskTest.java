package dev.wayfare.core;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wayfare.api.Breakdown;
import dev.wayfare.api.Dialog;
import dev.wayfare.api.DialogKey;
import dev.wayfare.api.Engine;
import dev.wayfare.api.EventKey;
import dev.wayfare.api.Game;
import dev.wayfare.api.RandomStream;
import dev.wayfare.api.Stat;
import dev.wayfare.api.Text;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A choice that a plugin builds with {@link Dialog#risk}. */
class RiskTest extends Fixture {
    private static final DialogKey<EventKey.Nothing> GORGE = DialogKey.of("gorge", EventKey.Nothing.class);
    private static final int SEEDS = 200;

    private static Breakdown odds(double base, double rope) {
        return new Breakdown(
                base + rope,
                List.of(
                        new Breakdown.Line(Text.verbatim("Base"), Breakdown.Operation.ADD, base),
                        new Breakdown.Line(Text.verbatim("Rope"), Breakdown.Operation.ADD, rope)));
    }

    /** A success adds 1 to x, and a failure adds 1 to y. */
    private static Dialog withLeap(Dialog dialog, Breakdown odds) {
        return dialog.risk(
                "leap",
                Text.verbatim("Leap"),
                odds,
                world -> world.add(Stat.named("x"), 1),
                world -> world.add(Stat.named("y"), 1));
    }

    private Engine gorge(UnaryOperator<Dialog> choices) {
        plugin(
                "gorges",
                setup -> setup.dialog(GORGE, (view, nothing) -> choices.apply(Dialog.saying(Text.verbatim("A gorge")))),
                world -> world.open(GORGE, new EventKey.Nothing()));
        Engine engine = engine();
        assertThat(engine.problems()).isEmpty();
        return engine;
    }

    private static Game opened(Engine engine, long seed) {
        Game game = engine.newGame(seed);
        game.tick();
        return game;
    }

    private static Breakdown shown(Engine engine) {
        return opened(engine, 1).prompt().orElseThrow().choices().get(0).odds();
    }

    private static List<Integer> seedsThatSucceed(Engine engine) {
        return IntStream.range(0, SEEDS)
                .filter(seed -> {
                    Game game = opened(engine, seed);
                    assertThat(choose(game, "leap").done()).isTrue();
                    return get(game, "x") == 11;
                })
                .boxed()
                .toList();
    }

    private static List<Integer> seedsThatRollBelow(double chance, String stream) {
        return IntStream.range(0, SEEDS)
                .filter(seed -> RandomStream.of(seed, stream).uniform() < chance)
                .boxed()
                .toList();
    }

    @Test
    void theOddsShownAreTheOddsRolled() {
        Engine engine = gorge(dialog -> withLeap(dialog, odds(0.25, 0.125)));
        assertThat(shown(engine)).isEqualTo(odds(0.25, 0.125));
        assertThat(seedsThatSucceed(engine)).hasSizeBetween(55, 95).isEqualTo(seedsThatRollBelow(0.375, "gorges"));
    }

    @ParameterizedTest
    @CsvSource({"0.75, 1, Never above, 200", "-0.75, 0, Never below, 0"})
    void oddsBeyondCertaintyAreClampedWithALineThatSaysSo(double rope, double limit, String label, int successes) {
        Engine engine = gorge(dialog -> withLeap(dialog, odds(0.5, rope)));
        Breakdown shown = shown(engine);
        assertThat(shown.total()).isEqualTo(limit);
        assertThat(shown.lines())
                .map(line -> say(engine.newGame(1), line.label()) + " " + line.operation() + " " + line.amount())
                .containsExactly("Base ADD 0.5", "Rope ADD " + rope, label + " LIMIT " + limit);
        assertThat(seedsThatSucceed(engine)).hasSize(successes);
    }

    @ParameterizedTest
    @CsvSource({"1, 11, 0", "0, 10, 1"})
    void onlyTheEffectOfTheOutcomeRunsAndThePageCloses(double chance, double x, double y) {
        Game game = opened(gorge(dialog -> withLeap(dialog, Breakdown.of(chance))), 1);
        choose(game, "leap");
        assertThat(List.of(get(game, "x"), get(game, "y"))).containsExactly(x, y);
        assertThat(game.prompt()).isEmpty();
    }

    @Test
    void aRiskAddedToAnotherModsPageRollsOnTheStreamOfTheModThatAddedIt() {
        builder.plugin(
                "ropes", setup -> setup.amend("gorge", (view, context, page) -> withLeap(page, odds(0.25, 0.25))));
        Engine engine = gorge(dialog -> dialog.choice("leave", Text.verbatim("Leave")));
        assertThat(seedsThatSucceed(engine))
                .isEqualTo(seedsThatRollBelow(0.5, "ropes"))
                .isNotEqualTo(seedsThatRollBelow(0.5, "gorges"));
    }
}
