package dev.wayfare.ascent;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wayfare.api.Catalog;
import dev.wayfare.api.Data;
import dev.wayfare.api.Engine;
import dev.wayfare.api.Game;
import dev.wayfare.api.Inspector;
import dev.wayfare.api.Panel;
import dev.wayfare.api.Session;
import dev.wayfare.api.Stat;
import dev.wayfare.core.Wayfare;
import dev.wayfare.lab.Audit;
import dev.wayfare.lab.Autoplay;
import dev.wayfare.lab.Lab;
import dev.wayfare.lab.Lookahead;
import dev.wayfare.lab.RandomBot;
import dev.wayfare.lab.Trace;
import dev.wayfare.lab.Trial;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LivesTest extends Life {
    private static final Map<String, Integer> MOST =
            Map.of("tier", 5, "progress", 100, "mood", 100, "insight", 100, "injury", 3, "prep", 3);

    @Test
    void twentyThousandLivesMeetTheBalanceAndTheOddsShownAreTheOddsSeen() {
        Engine engine = rig.engine();
        assertThat(engine.problems()).isEmpty();
        assertThat(engine.translationGaps()).isEmpty();
        Lab lab = Lab.of(engine).seeds(1, 20_000);
        Audit sensible =
                lab.player(Autoplay.of(Lookahead.of(engine).orElseThrow())).audit();
        Audit random = lab.tracedAudit();
        sensible.expect("faulted + unfinished == 0 && share.ascended >= 0.02 && share.ascended <= 0.1");
        random.expect("faulted + unfinished == 0 && share.ascended < "
                + sensible.figures().get("share.ascended"));

        Trace trace = random.trace().orElseThrow();
        assertThat(trace.entries().keySet())
                .filteredOn(entry -> entry.startsWith("storylets/"))
                .hasSizeGreaterThanOrEqualTo(120);
        // Only a second life is offered a legacy.
        assertThat(trace.unseen()).containsExactly("dialogs/legacy");
        assertThat(trace.choices().get(new Trace.Pick("storylets/breakthrough", "try")))
                .matches(tally -> tally.rolls() > 20_000 && Math.abs(tally.deviation()) < 3);

        for (String tier : List.of("tier-2", "tier-3", "tier-4", "tier-5")) {
            List<Double> ages = sensible.milestones().get(tier).groups().descendingMap().values().stream()
                    .filter(root -> root.reached().count() >= 10)
                    .map(root -> root.reached().percentile(50))
                    .toList();
            assertThat(ages).as(tier).hasSizeGreaterThan(2).isSorted().doesNotHaveDuplicates();
        }
    }

    @Test
    void statsAreDeclaredWithRangesThatLivesMostlyFillAndNoOnceOnlyStoryComesTwice() {
        Engine engine = rig.engine();
        Inspector inspector = engine.inspector();
        Set<String> once =
                inspector.ids("storylets").stream().map(id -> "storylets/" + id).collect(Collectors.toSet());
        Map<String, Integer> most = new HashMap<>();
        Map<String, Double> highest = new HashMap<>();
        for (int seed = 0; seed < 300; seed++) {
            Map<String, Integer> times = new HashMap<>();
            Game game = engine.newGame(seed);
            game.trace(change -> {
                if (change.part().equals("dialogs")) {
                    times.merge((String) ((Data) change.value()).get("page"), 1, Integer::sum);
                }
            });
            Autoplay.of(new RandomBot())
                    .play(
                            game,
                            step -> MOST.keySet()
                                    .forEach(stat ->
                                            highest.merge(stat, game.view().get(Stat.named(stat)), Math::max)));
            times.forEach((page, count) -> most.merge(page, count, Math::max));
        }
        // The engine clamps to whatever is declared, so what can go wrong is the declaration, or a range out of reach.
        MOST.forEach((stat, limit) -> {
            Map<?, ?> declared = (Map<?, ?>) inspector.entry("stats/" + stat).json();
            assertThat(declared.get("min")).as("the min of %s", stat).isEqualTo(0.0);
            assertThat(declared.get("max")).as("the max of %s", stat).isEqualTo(limit.doubleValue());
            assertThat(highest.get(stat)).as("the highest %s in any life", stat).isGreaterThan(limit / 2.0);
        });
        most.keySet().retainAll(once);
        assertThat(most).hasSizeGreaterThan(80);
        most.forEach((page, count) -> assertThat(
                        count == 1 || !((Map<?, ?>) inspector.entry(page).json()).containsKey("once"))
                .as(page)
                .isTrue());
    }

    /** Lives one life in a home folder, on an engine of its own, as after a restart. */
    private void live(Path home, Consumer<Trial> life) {
        Wayfare.Builder[] builder = new Wayfare.Builder[1];
        rig.with(given -> builder[0] = given);
        try (Catalog catalog = builder[0].catalog()) {
            Session session = catalog.saves(home).start(catalog.load("ascent"), 1);
            Trial trial = new Trial(session.game()).choose("begin");
            life.accept(trial);
            trial.edit(world -> world.end("slain"));
            assertThat(session.flush()).isTrue();
        }
    }

    @Test
    void legacyAndCodexSurviveARestartAndALegacyFadesByATenth(@TempDir Path home) {
        rig.content(
                "legacies", "{'hoard': {'when': 'stones >= 5000', 'name': 'Hoard', 'do': 'stones = 1000 * strength'}}");
        live(home, first -> {
            assertThat(first.game().prompt()).isEmpty();
            assertThat(first.game().panels(1)).doesNotContainKey("codex-endings");
            first.set("stones", 5000);
        });
        for (int stones : List.of(1000, 900, 810)) {
            live(home, next -> {
                assertThat(next.choose("hoard").get("stones")).isEqualTo(stones);
                Panel.Cards endings = (Panel.Cards) next.game().panels(1).get("codex-endings");
                assertThat(next.say(endings.title())).isEqualTo("Endings: 1 of 7");
                assertThat(endings.cards()).hasSize(1);
            });
        }
        live(home, fifth -> {
            Game ended = new Trial(fifth.game().fork())
                    .edit(world -> world.end("old-age"))
                    .game();
            assertThat(((Panel.Cards) ended.panels(1).get("ending")).cards())
                    .map(card -> fifth.say(card.text()))
                    .anyMatch(line -> line.contains("your 5th life"));
        });
    }

    @Test
    void itsPluginsKeepTheContract() {
        rig.content("stats", "{'age': {'start': 13}}")
                .content("values", "{'story_chance': 1}")
                .checkContract(4, 25);
    }

    @ParameterizedTest
    @ValueSource(strings = {"birth", "legacy", "years", "triggers", "death-check", "storylets", "codex"})
    void itRunsWithoutAnyOneOfThem(String plugin) {
        Engine engine = rig.with(builder -> builder.without(plugin)).engine();
        Lab.of(engine)
                .seeds(1, 20)
                .player(new Autoplay(new RandomBot(), 500, 500))
                .audit()
                .expect("faulted == 0");
    }

    @Test
    void theLastScreenNamesTheLegaciesThatWereEarned() {
        Trial life = cultivator(1).edit(world -> world.end("old-age"));
        assertThat(((Panel.Cards) life.game().panels(1).get("ending-legacies")).cards())
                .map(card -> life.say(card.title()))
                .contains("Half a thought");
    }

    @Test
    void theGuideNamesEveryTile() {
        Trial life = cultivator(1);
        Map<String, Panel> panels = life.game().panels(1);
        String guide = ((Panel.Cards) ((Panel.Custom) panels.get("guide")).plain())
                .cards().stream().map(card -> life.say(card.title())).collect(Collectors.joining(", "));
        assertThat(((Panel.Stats) panels.get("stats")).rows())
                .hasSizeGreaterThan(12)
                .allSatisfy(tile -> assertThat(guide).contains(life.say(tile.label())));
    }
}
