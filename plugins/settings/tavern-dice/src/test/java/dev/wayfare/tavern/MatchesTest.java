package dev.wayfare.tavern;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wayfare.api.Bot;
import dev.wayfare.api.Engine;
import dev.wayfare.api.Game;
import dev.wayfare.api.GamePlugin;
import dev.wayfare.api.Stat;
import dev.wayfare.lab.Autoplay;
import dev.wayfare.lab.RandomBot;
import dev.wayfare.lab.Trial;
import dev.wayfare.plugins.dice.Dice;
import dev.wayfare.plugins.dice.Match;
import dev.wayfare.plugins.dice.Move;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.ToDoubleFunction;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MatchesTest extends Felt {
    private Game played(Engine engine, Bot bot, long seed) {
        Game game = engine.newGame(seed);
        Autoplay.of(bot).play(game);
        assertThat(game.status()).isEqualTo(Game.Status.OVER);
        return game;
    }

    @ParameterizedTest
    @ValueSource(strings = {"holder", "attacker", "defender"})
    void anOpponentInThePlayersSeatBeatsThreeRandomOnes(String style) {
        Engine engine = rig.content(
                        "seats",
                        "{'orange': {'opponent': 'reveller'}, 'red': {'opponent': 'reveller'}, 'ivory': {'opponent': 'reveller'}}")
                .engine();
        assertThat(LongStream.range(0, 20)
                        .parallel()
                        .mapToObj(seed -> played(engine, engine.bots().get(style), seed)
                                .view()
                                .ending()
                                .orElseThrow()))
                .filteredOn("blue"::equals)
                .hasSizeGreaterThanOrEqualTo(10);
    }

    @Test
    void theThreeStylesShowInTheNumbers() {
        Engine engine = rig.engine();
        List<Game> games = LongStream.range(0, 100)
                .parallel()
                .mapToObj(seed -> played(engine, engine.bots().get("holder"), seed))
                .toList();
        ToDoubleFunction<String> mean = stat -> games.stream()
                .mapToDouble(game -> game.view().get(Stat.named(stat)))
                .average()
                .orElseThrow();
        BiConsumer<String, String> leads = (style, tally) -> assertThat(
                        Stream.of("holder", "attacker", "defender").filter(other -> !other.equals(style)))
                .as(tally)
                .allMatch(other -> mean.applyAsDouble(style + tally) > 1.1 * mean.applyAsDouble(other + tally));
        leads.accept("holder", "_held");
        leads.accept("attacker", "_harm");
        leads.accept("defender", "_guards");
        assertThat(List.of("holder", "attacker", "defender"))
                .allSatisfy(style ->
                        assertThat(mean.applyAsDouble(style + "_cards") / 3).isBetween(0.25, 0.5));
        assertThat(Move.Kind.values())
                .allSatisfy(kind -> assertThat(mean.applyAsDouble("used_" + kind.id()))
                        .as(kind.id())
                        .isPositive());
    }

    @ParameterizedTest
    @ValueSource(strings = {"dice-opponents", "dice-view"})
    void aMatchEndsWithoutTheOpponentsOrTheDrawing(String plugin) {
        played(rig.with(builder -> builder.without(plugin)).engine(), new RandomBot(), 1);
    }

    @Test
    void thePhysicsCanBeSwappedForAnyThatAnswersACast() {
        GamePlugin magnet = setup -> setup.on(Dice.CAST, (world, cast) -> {
            Match match = dice.position(world).match();
            world.emit(
                    Dice.RESTED,
                    new Dice.Rested(
                            match.with(cast.die(), match.dice().get(cast.die()).at(flat(0, 0, 5)))
                                    .dice()));
        });
        Engine engine = rig.with(builder -> builder.without("dice-physics").plugin("magnet", magnet))
                .engine();
        Trial game = new Trial(engine.newGame(1));
        play(game, Move.cast(0, 0, 0, 1, 0));
        assertThat(position(game.tick(3)).live(1)).containsExactly(10, 10, 10, 10);
    }

    @Test
    void thePluginsKeepTheContract() {
        assertThat(rig.engine().problems()).isEmpty();
        rig.checkContract(3, 40);
    }
}
