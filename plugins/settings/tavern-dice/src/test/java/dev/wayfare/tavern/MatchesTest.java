package dev.wayfare.tavern;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wayfare.api.Bot;
import dev.wayfare.api.Engine;
import dev.wayfare.api.Game;
import dev.wayfare.api.GamePlugin;
import dev.wayfare.api.Input;
import dev.wayfare.api.Panel;
import dev.wayfare.api.RandomStream;
import dev.wayfare.api.Stat;
import dev.wayfare.lab.Autoplay;
import dev.wayfare.lab.RandomBot;
import dev.wayfare.lab.Trial;
import dev.wayfare.plugins.dice.Dice;
import dev.wayfare.plugins.dice.Match;
import dev.wayfare.plugins.dice.Move;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MatchesTest extends Felt {
    private static final List<String> STYLES = List.of("holder", "attacker", "defender");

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

    private static double mean(List<Game> games, String stat) {
        return games.stream()
                .mapToDouble(game -> game.view().get(Stat.named(stat)))
                .average()
                .orElseThrow();
    }

    /** The seats differ in their routes and their turns, so the styles are compared in one seat, on the same seeds. */
    @Test
    void theThreeStylesShowInTheNumbers() {
        Engine engine = rig.engine();
        Map<String, List<Game>> games = STYLES.stream()
                .collect(Collectors.toMap(
                        style -> style,
                        style -> LongStream.range(0, 40)
                                .parallel()
                                .mapToObj(seed -> played(engine, engine.bots().get(style), seed))
                                .toList()));
        BiConsumer<String, String> leads = (style, tally) -> assertThat(STYLES)
                .filteredOn(other -> !other.equals(style))
                .allSatisfy(other -> assertThat(mean(games.get(style), tally))
                        .as("%s of the %s against the %s", tally, style, other)
                        .isGreaterThan(1.1 * mean(games.get(other), tally)));
        leads.accept("holder", "player_held");
        leads.accept("attacker", "player_harm");
        leads.accept("defender", "player_guards");

        List<Game> all = games.values().stream().flatMap(List::stream).toList();
        assertThat(STYLES)
                .allSatisfy(style -> assertThat(mean(all, style + "_cards") / 3).isBetween(0.25, 0.5));
        assertThat(Move.Kind.values())
                .allSatisfy(kind ->
                        assertThat(mean(all, "used_" + kind.id())).as(kind.id()).isPositive());
    }

    @Test
    void theDrawingAndLookingAtItChangeNoMatch() {
        Engine drawn = rig.engine();
        Bot holder = drawn.bots().get("holder");
        Bot watching = new Bot() {
            @Override
            public String name() {
                return "watching";
            }

            @Override
            public Optional<Input> decide(Game game, RandomStream random) {
                assertThat(game.panels(1).get("table")).isInstanceOf(Panel.Custom.class);
                return holder.decide(game, random);
            }
        };
        String hash = played(drawn, watching, 5).hash();
        Engine plain = rig.with(builder -> builder.without("dice-view")).engine();
        assertThat(played(plain, plain.bots().get("holder"), 5).hash()).isEqualTo(hash);
    }

    @Test
    void aMatchEndsWithoutTheOpponents() {
        played(rig.with(builder -> builder.without("dice-opponents")).engine(), new RandomBot(), 1);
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
