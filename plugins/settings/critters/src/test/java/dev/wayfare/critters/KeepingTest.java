package dev.wayfare.critters;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wayfare.api.Data;
import dev.wayfare.api.Step;
import dev.wayfare.lab.Trial;
import dev.wayfare.plugins.creatures.Home;
import dev.wayfare.plugins.creatures.Journal;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Names, the codex and a full home. */
class KeepingTest extends Pocket {
    private static Trial catchOne(Trial game) {
        return game.set("balls", 1).act("search").roll("wilds", 0).act("throw");
    }

    private List<String> listed(Trial game) {
        return creatures.journal().entries(game.game().view()).stream()
                .map(entry -> game.say(entry.creature().name()))
                .toList();
    }

    private List<String> pets(Trial game) {
        return creatures.home(game.game().view()).pets().stream()
                .map(Home.Pet::seed)
                .toList();
    }

    @Test
    void aCompanionTakesAnyNameAndKeepsItWhenItEvolves() {
        Trial game = rig.start(1).act("name").choose("name", "[b]{Bo}");
        run(game, "train(200)");
        assertThat(game.say(
                        creatures.companion(game.game().view()).orElseThrow().name()))
                .isEqualTo("[b]{Bo}");
        assertThat(listed(game)).hasSize(2).doesNotHaveDuplicates();
    }

    @Test
    void noNameInTheCodexRepeatsAndWhatItDropsIsStillCounted() {
        Trial game = rig.start(1);
        for (int met = 0; met < 160; met++) {
            game.act("search").act("leave");
        }
        assertThat(listed(game)).hasSize(150).doesNotHaveDuplicates();
        assertThat(creatures.journal().totals(game.game().view())).isEqualTo(new Journal.Totals(161, 1, 11));
    }

    @Test
    void aFullHomeIsAnnouncedBeforeTheThrowAndThePlayerSaysWhoGoes() {
        Trial game = rig.content("rules", "{'creatures': {'room': 2}}").start(1);
        List<String> before = pets(catchOne(game));
        assertThat(game.log()).noneMatch(line -> line.contains("home is full"));
        assertThat(game.act("search").log()).anyMatch(line -> line.contains("home is full"));

        String newest = seed(game.set("balls", 1).roll("wilds", 0).act("throw"), 2);
        assertThat(game.openChoices()).containsExactly(newest, before.get(1));
        assertThat(pets(game.choose(before.get(1)))).containsExactly(before.get(0), newest);
    }

    @Test
    void aSecondWindowThatLetsTheSameOneGoReleasesNoOther() {
        Trial game = catchOne(catchOne(rig.start(1)));
        List<String> before = pets(game);
        game.act("release", "pet", before.get(1));
        assertThat(game.game()
                        .act("release", Data.EMPTY.with("pet", before.get(1)))
                        .result())
                .isEqualTo(Step.Result.REFUSED);
        assertThat(pets(game)).containsExactly(before.get(0), before.get(2));
    }

    @Test
    void timeAwayIsReportedAndAFewMinutesAreNot() {
        Trial game = rig.start(1).clock(NOON, 0).clock(NOON + 301, 0);
        assertThat(game.log()).noneMatch(line -> line.contains("You were away"));
        assertThat(game.clock(NOON + 7501, 0).log())
                .anyMatch(line -> line.matches("You were away for 2 hours.*from 49 to 25.*"));
    }

    @Test
    void theGoalsOfTheCodexCanBeMet() {
        Trial game = rig.start(1);
        run(game, "train(1000)");
        for (int caught = 0;
                caught < 400 && game.log().stream().noneMatch(line -> line.contains("every goal"));
                caught++) {
            catchOne(game);
            while (game.game().prompt().isPresent()) {
                game.choose(game.openChoices().get(0));
            }
        }
        assertThat(game.log()).anyMatch(line -> line.contains("every goal in the codex"));
    }
}
