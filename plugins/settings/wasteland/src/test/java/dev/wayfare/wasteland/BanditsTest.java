package dev.wayfare.wasteland;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wayfare.api.Game;
import dev.wayfare.lab.Trial;
import org.junit.jupiter.api.Test;

/** Every meeting here begins with 8 crew, 4 oxen, 276 food, 4 guns, 1000 money and 250 cargo. */
class BanditsTest extends Caravan {
    /** Where each gang lies in the pool: people and guns are (2, 1), (8, 4), (4, 3) and (6, 12). */
    private static final double BROTHERS = 0.1;

    private static final double CONGREGATION = 0.4;
    private static final double CROWS = 0.6;
    private static final double TOLLMEN = 0.9;

    private Trial meet(double gang, double fed) {
        return start("'bandit_rate': 100, 'quiet_miles': 0")
                .act("travel", "town", "last-ferry")
                .roll("bandits", 0.5, gang, fed)
                .tick(1);
    }

    private Trial fight(double gang) {
        return meet(gang, 0.5).roll("wasteland", 0.26).choose("approach");
    }

    private static Trial talk(Trial game, double willing) {
        return game.roll("wasteland", 0.24, willing).choose("approach");
    }

    private static void assertOutcome(Trial game, String page, Integer... stock) {
        assertThat(game.prompt().page()).isEqualTo(page);
        assertThat(game.openChoices()).containsExactly("continue");
        assertThat(stock(game.choose("continue"))).containsExactly(stock);
        assertThat(game.game().status()).isEqualTo(Game.Status.RUNNING);
    }

    @Test
    void theFirstPageShowsTheOddsOfTalkAndTheCostOfRunning() {
        Trial game = meet(TOLLMEN, 0.5);
        assertThat(game.prompt().page()).isEqualTo("bandits-meet");
        assertThat(game.openChoices()).containsExactly("approach", "run");
        assertThat(game.prompt().choices().get(0).odds().total()).isEqualTo(0.25);
        assertThat(game.say(game.prompt().choices().get(1).hint()))
                .isEqualTo("Costs 3 oxen, 235 food, 950 money, 188 cargo and up to 6 crew");
    }

    @Test
    void gangsKeepTheirDistanceFromTownsAndFromEachOther() {
        Trial game =
                start("'bandit_rate': 100").act("travel", "town", "last-ferry").tickUntilStopped();
        assertThat(game.get("distance")).isBetween(100.0, 100.6);
        game.choose("run").choose("continue").set("food", 100);
        assertThat(game.tickUntilStopped().get("distance")).isBetween(200.0, 201.2);
    }

    @Test
    void runningCostsMostOfEverything() {
        // D = round(24 x 0.2) = 5
        assertOutcome(meet(TOLLMEN, 0.5).roll("wasteland", 0.2).choose("run"), "bandits-fled", 4, 1, 41, 4, 50, 62);
    }

    @Test
    void runningNeverCostsTheLastPerson() {
        Trial game = meet(TOLLMEN, 0.5).set("crew", 2).roll("wasteland", 0.9).choose("run");
        assertOutcome(game, "bandits-fled", 1, 1, 41, 4, 50, 62);
    }

    @Test
    void aFailedApproachIsAFightThatCanStillBeFled() {
        Trial game = fight(BROTHERS);
        assertThat(game.openChoices()).containsExactly("attack", "defend", "run");
        assertOutcome(game.roll("wasteland", 0.1).choose("run"), "bandits-fled", 8, 1, 41, 4, 50, 62);
    }

    @Test
    void attackingTakesAllTheLootAndSpareGunsSoftenTheBlow() {
        // D = round(6 x 0.9 / sqrt(2)) = 4
        assertOutcome(fight(CROWS).roll("wasteland", 0.9).choose("attack"), "bandits-won", 4, 4, 276, 7, 1015, 250);
    }

    @Test
    void defendingHalvesTheLossAndTheLoot() {
        // D = round(6 x 0.7 / sqrt(2)) = 3
        assertOutcome(fight(CROWS).roll("wasteland", 0.7).choose("defend"), "bandits-held", 7, 4, 276, 5, 1007, 250);
    }

    @Test
    void withNobodyLeftThereIsNoLoot() {
        Trial game = fight(TOLLMEN).roll("wasteland", 0.9).choose("attack");
        assertThat(game.game().view().ending()).hasValue("deserted");
        assertThat(stock(game)).containsExactly(0, 4, 276, 4, 1000, 250);
    }

    @Test
    void aHungryGangAllHiresOnCheaply() {
        assertOutcome(talk(meet(CROWS, 0.408), 0.5).choose("hire"), "bandits-hired", 12, 4, 276, 7, 1000 - 4 * 24, 250);
    }

    @Test
    void ofAFedGangFewerThanHalfAreWillingAtFullPrice() {
        assertOutcome(talk(meet(CONGREGATION, 0.8), 0.8).choose("hire"), "bandits-hired", 11, 4, 276, 6, 820, 250);
    }

    @Test
    void onlyAsManyAreHiredAsTheMoneyPaysFor() {
        Trial game = talk(meet(CROWS, 0.408).set("money", 50), 0.5).choose("hire");
        assertOutcome(game, "bandits-hired", 10, 4, 276, 6, 2, 250);
    }

    @Test
    void aGangWithNothingInItsBellyAsksNoWage() {
        assertOutcome(
                talk(meet(BROTHERS, 0.005).set("money", 0), 0.5).choose("hire"),
                "bandits-hired",
                10,
                4,
                276,
                5,
                0,
                250);
    }

    @Test
    void withNobodyWillingBothSidesPart() {
        assertOutcome(talk(meet(BROTHERS, 0.8), 0.9), "bandits-parted", 8, 4, 276, 4, 1000, 250);
    }

    @Test
    void refusingToHireChangesNothing() {
        assertOutcome(talk(meet(CROWS, 0.3), 0.5).choose("refuse"), "bandits-parted", 8, 4, 276, 4, 1000, 250);
    }

    @Test
    void aStarvingGangThatIsRefusedBegsToJoin() {
        Trial game = talk(meet(TOLLMEN, 0.19), 0.5).choose("refuse");
        assertThat(game.openChoices()).containsExactly("accept", "refuse");
        assertOutcome(game.choose("accept"), "bandits-joined", 14, 4, 276, 16, 1000, 250);
    }

    @Test
    void aStarvingGangThatCannotBePaidBegsAndCanBeRefused() {
        Trial game = talk(meet(TOLLMEN, 0.19).set("money", 5), 0.5);
        assertThat(game.prompt().page()).isEqualTo("bandits-beg");
        assertOutcome(game.choose("refuse"), "bandits-parted", 8, 4, 276, 4, 5, 250);
    }
}
