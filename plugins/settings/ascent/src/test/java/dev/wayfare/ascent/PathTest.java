package dev.wayfare.ascent;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.wayfare.api.Bot;
import dev.wayfare.api.Breakdown;
import dev.wayfare.api.Data;
import dev.wayfare.api.Engine;
import dev.wayfare.api.Game;
import dev.wayfare.api.Input;
import dev.wayfare.api.RandomStream;
import dev.wayfare.api.Stat;
import dev.wayfare.api.Step;
import dev.wayfare.lab.Autoplay;
import dev.wayfare.lab.Trial;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PathTest extends Life {
    @Test
    void rootsAreDrawnByTheirWeights() {
        Engine engine = rig.engine();
        Map<Double, Long> roots = LongStream.range(0, 11_900)
                .mapToObj(seed -> engine.newGame(seed).view().get(Stat.named("root")))
                .collect(Collectors.groupingBy(root -> root, Collectors.counting()));
        Map<Double, Integer> weights = Map.of(2.6, 1, 2.05, 4, 1.55, 12, 1.15, 12, 0.88, 34, 0.62, 40, 0.0, 16);
        assertThat(roots).containsOnlyKeys(weights.keySet());
        weights.forEach((root, weight) ->
                assertThat(roots.get(root)).isCloseTo(100L * weight, within((long) (35 * Math.sqrt(weight)))));
    }

    @Test
    void atSixteenAnyoneWithARootAwakensAndTheOthersDieAtSeventyEight() {
        withoutStories();
        Trial rooted = rig.start(1).choose("begin").set("root", 0.62).tickUntilStopped();
        assertThat(List.of(rooted.get("age"), rooted.get("tier"))).containsExactly(16.0, 1.0);
        Trial mortal = rig.start(1).choose("begin").set("root", 0).tickUntilStopped();
        assertThat(mortal.get("age")).isEqualTo(78);
        assertThat(mortal.game().view().ending()).contains("old-age");
    }

    @ParameterizedTest
    @CsvSource({"1, 1, 40, 130", "2, 2, 105, 220", "3, 4, 220, 480", "4, 8, 475, 1000", "5, 15, 1050, 2000"})
    void eachTierHasItsYearsItsPaceAndItsLifespan(int tier, int years, double base, int lifespan) {
        rig.content("focuses", "{'seclusion': {'do': []}}");
        Trial life = cultivator(tier)
                .set("injury", 1)
                .act("focus", "focus", "seclusion")
                .tick(1);
        assertThat(life.get("age")).isEqualTo(20 + years);
        assertThat(life.get("progress"))
                .isCloseTo(years * 100 / base * 1.075 * 0.85 * 1.07 * 0.94 * 0.95, within(1e-9));
        assertThat(life.set("age", lifespan - 1).tick(1).get("age")).isEqualTo(lifespan);
        assertThat(life.game().view().ending()).contains("old-age");
    }

    @Test
    void aDialogCutsTheYearsShortAndNothingAdvancesWhileItIsOpen() {
        rig.content("triggers", "{'knock': {'on': 'year', 'when': 'age == 23', 'do': 'open(`new-tier`)'}}");
        Trial life = cultivator(5).tick(1);
        String hash = life.game().hash();
        assertThat(life.get("age")).isEqualTo(23);
        assertThat(life.game().tick().result()).isEqualTo(Step.Result.REFUSED);
        assertThat(life.game().act("focus", Data.EMPTY.with("focus", "rest")).result())
                .isEqualTo(Step.Result.REFUSED);
        assertThat(life.game().hash()).isEqualTo(hash);
    }

    @ParameterizedTest
    @CsvSource({"0, 0.7735, false", "0.5, 0.94, true", "-0.9, 0.12, true"})
    void theForecastsLinesAddUpToTheChanceThatIsRolledAtTheClampsToo(double omen, double chance, boolean clamped) {
        rig.content("values", "{'break_chance': {'terms': {'omen': " + omen + "}}}");
        Trial life = cultivator(2)
                .set("physique", 0.02)
                .set("artifact", 0.04)
                .set("bonus", 40)
                .set("demon", 1)
                .set("scar", 1)
                .set("prep", 1)
                .set("injury", 3);
        life.game()
                .engine()
                .inspector()
                .fire(life.set("mood", 1).set("insight", 10).set("root", 0.15).game(), "storylets/breakthrough");
        Breakdown odds = choice(life, "try").odds();
        double sum = 0;
        for (Breakdown.Line line : odds.lines()) {
            sum = line.operation() == Breakdown.Operation.LIMIT ? line.amount() : sum + line.amount();
        }
        assertThat(odds.lines()).hasSize(clamped ? 14 : 13);
        assertThat(List.of(sum, odds.total()))
                .allSatisfy(total -> assertThat(total).isCloseTo(chance, within(1e-9)));
        assertThat(new Trial(life.game().fork())
                        .roll("ascent", chance - 0.006)
                        .choose("try")
                        .get("tier"))
                .isEqualTo(3);
        assertThat(life.roll("ascent", chance + 0.006).choose("try").get("tier"))
                .isEqualTo(2);
    }

    @Test
    void preparingSucceedingAndFailingDoWhatTheRulesSay() {
        Trial life = cultivator(1)
                .set("progress", 100)
                .set("injury", 1)
                .tick(1)
                .set("mood", 50)
                .choose("prepare");
        Function<Trial, List<Double>> state = of -> Stream.of("tier", "progress", "mood", "injury", "prep", "bonus")
                .map(of::get)
                .toList();
        assertThat(state.apply(life)).containsExactly(1.0, 100.0, 58.0, 1.0, 1.0, 3.0);
        life.tick(1).set("mood", 50);
        assertThat(state.apply(new Trial(life.game().fork()).roll("ascent", 0).choose("try")))
                .containsExactly(2.0, 0.0, 60.0, 0.0, 1.0, 3.0);
        assertThat(state.apply(life.roll("ascent", 1).choose("try"))).containsExactly(1.0, 40.0, 36.0, 2.0, 0.0, 3.0);
        assertThat(choice(life, "endure").odds().total()).isEqualTo(0.95);
        assertThat(life.roll("ascent", 0.96).choose("endure").game().view().ending())
                .contains("backlash");
    }

    @Test
    void theFifthTierLeadsToHeavenOrToAWorseBacklash() {
        Trial life = cultivator(5).set("progress", 100).tick(1);
        assertThat(choice(new Trial(life.game().fork()).roll("ascent", 1).choose("try"), "endure")
                        .odds()
                        .total())
                .isEqualTo(0.88);
        assertThat(life.roll("ascent", 0).choose("try").game().view().ending()).contains("ascended");
    }

    @Test
    void aLockedChoiceIsRefusedForAPersonABotAndAReplay(@TempDir Path folder) throws IOException {
        Path replay = folder.resolve("replay.json");
        Game free = rig.start(1).game();
        free.record();
        new Trial(free).choose("begin").game().saveReplay(replay);

        Engine locked = rig.content(
                        "dialogs",
                        "{'birth': {'choices': {'begin': {'requires': 'age > 0', 'locked': 'Not yet'}, 'wait': {'text': 'Wait'}}}}")
                .engine();
        Game game = locked.newGame(1);
        assertThat(game.render(game.choose(game.prompt().orElseThrow(), "begin").reason(), Locale.ENGLISH))
                .isEqualTo("Not yet");
        Bot stubborn = new Bot() {
            @Override
            public String name() {
                return "stubborn";
            }

            @Override
            public Optional<Input> decide(Game played, RandomStream random) {
                return played.prompt().map(prompt -> Input.Answer.to(prompt, "begin"));
            }
        };
        new Autoplay(stubborn, 5, 5)
                .play(game, step -> assertThat(step.result()).isEqualTo(Step.Result.REFUSED));
        assertThat(game.inputs()).isZero();
        assertThat(locked.replay(replay, played -> {}).problems())
                .singleElement()
                .asString()
                .contains("the answer begin", "Not yet");
    }
}
