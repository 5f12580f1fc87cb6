package dev.wayfare.tavern;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.wayfare.api.Data;
import dev.wayfare.api.Game;
import dev.wayfare.api.Input;
import dev.wayfare.api.Panel;
import dev.wayfare.api.Step;
import dev.wayfare.lab.Trial;
import dev.wayfare.plugins.dice.Circle;
import dev.wayfare.plugins.dice.Move;
import dev.wayfare.plugins.dice.Pose;
import dev.wayfare.plugins.dice.Position;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RulesTest extends Felt {
    private static List<Double> totals(Trial game) {
        return Stream.of("blue", "orange", "red", "ivory").map(game::get).toList();
    }

    @ParameterizedTest
    @CsvSource({"true, 12", "false, 22"})
    void flippingTheOrangeFiveOnTheLastMoveOfRoundTwo(boolean flip, double orange) {
        Trial game = at(ROUND_2 + 3, 1).set("blue", 8).set("orange", 12);
        put(game, 1, flat(-40, 0, 3));
        put(game, 3, flat(40, 0, 5));
        assertThat(position(game).mover()).isZero();
        play(game, flip ? card(Move.Kind.FLIP, 3) : card(Move.Kind.SEAL, 1));
        assertThat(die(game, 3).pips()).isEqualTo(flip ? 2 : 5);
        assertThat(totals(game)).containsExactly(14.0, orange, 0.0, 0.0);
    }

    @Test
    void aDieScoresOnTheZonesEdgeByItsLastPositionAndOnce() {
        Trial game = at(ROUND_1, 1);
        put(game, 1, flat(75, 100, 6));
        put(game, 3, flat(-125.01, 0, 6));
        put(game, 5, flat(0, 0, 4));
        put(game, 7, flat(0, -60, 3));
        IntStream.range(0, 3).forEach(move -> pass(game));
        assertThat(position(game).live(1)).containsExactly(12, 0, 8, 0);
        assertThat(totals(game)).containsOnly(0.0);
        put(game, 5, flat(0, 150, 4));
        pass(game);
        assertThat(totals(game)).containsExactly(12.0, 0.0, 0.0, 0.0);
        pass(game);
        assertThat(totals(game)).containsExactly(12.0, 0.0, 0.0, 0.0);
    }

    @Test
    void theLastZoneHasMovedAndIsShownARoundAhead() {
        assertThat(position(at(ROUND_2 - 1, 1)).zone(3)).isEmpty();
        Circle shown = position(at(ROUND_2, 1)).zone(3).orElseThrow();
        Trial game = at(ROUND_3 + 3, 1);
        put(game, 1, flat(0, 0, 6));
        put(game, 5, flat(shown.x(), shown.y(), 4));
        pass(game);
        assertThat(totals(game)).containsExactly(0.0, 0.0, 8.0, 0.0);
        assertThat(game.game().view().ending()).contains("red");
    }

    @Test
    void thePlainPanelsNumberTheDiceAsTheMovesDoAndSayWhoseTheyAre() {
        Trial game = at(ROUND_2 + 3, 1);
        put(game, 3, flat(40, 0, 5));
        Panel.Map map = (Panel.Map) dice.overhead(game.game().view());
        assertThat(map.places()).map(place -> game.say(place.label())).contains("#3=5", "#4=2");
        Panel.Cards standing = (Panel.Cards) game.game().panels(1).get("standing");
        assertThat(game.say(standing.cards().get(0).text()))
                .contains("The Stranger to move (last move).", "The Stranger (#1 #2) +0; Old Maud (#3 #4) +10;");
    }

    @Test
    void aTieIsShared() {
        Trial game = at(ROUND_3 + 3, 1).set("blue", 10).set("ivory", 10).set("red", 8);
        pass(game);
        assertThat(game.game().view().ending()).contains("tie");
        assertThat(game.log()).contains("The Stranger shares the win with 10.", "Brother Tull shares the win with 10.");
    }

    @Test
    void theFirstMoverRotates() {
        Position position = position(rig.start(1));
        assertThat(IntStream.range(0, 20).map(position::seatOf))
                .containsExactly(0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3, 1, 2, 3, 0, 2, 3, 0, 1);
    }

    @ParameterizedTest
    @CsvSource({"44, 1", "46, 3"})
    void aCockedDieCountsAsTheFaceMostNearlyUp(double degrees, int pips) {
        double half = Math.toRadians(degrees) / 2;
        assertThat(new Pose(0, 0, 25, Math.cos(half), Math.sin(half), 0, 0).pips())
                .isEqualTo(pips);
    }

    @Test
    void noCardMovesADie() {
        Pose tilted = new Pose(3, 4, 20, 0.8, 0.2, 0.4, 0.4);
        for (int from = 1; from <= 6; from++) {
            for (int to = 1; to <= 6; to++) {
                Pose turned = tilted.showing(from).showing(to);
                assertThat(List.of(turned.pips(), turned.x(), turned.y(), turned.z()))
                        .containsExactly(to, 3.0, 4.0, 20.0);
                assertThat(turned.uprightness(to)).isCloseTo(tilted.uprightness(tilted.pips()), within(1e-12));
            }
        }
    }

    @Test
    void aSwapTradesFacesWithAnEnemyWithinReach() {
        Trial game = at(ROUND_1, 1);
        put(game, 1, flat(0, 0, 1));
        put(game, 3, flat(220, 0, 6));
        put(game, 5, flat(-220.5, 0, 5));
        assertThat(refusal(game, swap(1, 5))).contains("too far apart");
        assertThat(refusal(game, swap(1, 2))).contains("one of those on offer");
        assertThat(refusal(game, swap(3, 5))).contains("one of those on offer");
        play(game, swap(1, 3));
        assertThat(List.of(die(game, 1).pose(), die(game, 3).pose()))
                .map(pose -> pose.pips() + " " + pose.x())
                .containsExactly("6 0.0", "1 220.0");
    }

    @Test
    void aReshapeRerollsOnesOwnDieInPlace() {
        Trial game = at(ROUND_1, 1);
        assertThat(refusal(game, card(Move.Kind.RESHAPE, 3))).contains("one of those on offer");
        Set<Pose> poses = new HashSet<>();
        for (int seed = 0; seed < 60; seed++) {
            Trial fork = new Trial(game.game().fork(seed));
            play(fork, card(Move.Kind.RESHAPE, 1));
            poses.add(die(fork, 1).pose());
        }
        assertThat(poses)
                .hasSize(6)
                .allMatch(pose -> pose.distanceTo(die(game, 1).pose()) == 0);
    }

    @Test
    void aSealStopsCardsUntilItsOwnersNextMoveButNotHits() {
        Trial game = at(ROUND_1, 1);
        put(game, 1, flat(-400, -150, 6));
        put(game, 3, flat(-400, -50, 1));
        assertThat(refusal(game, card(Move.Kind.SEAL, 3))).contains("one of those on offer");
        play(game, card(Move.Kind.SEAL, 1));
        assertThat(List.of(refusal(game, card(Move.Kind.FLIP, 1)), refusal(game, swap(3, 1))))
                .containsOnly("That die is sealed");
        play(game, Move.nudge(2, -90, 1));
        assertThat(die(game, 1)).matches(die -> die.sealed() && die.pose().y() < -170);
        while (position(game).mover() != 0) {
            assertThat(die(game, 1).sealed()).isTrue();
            pass(game);
        }
        assertThat(die(game, 1).sealed()).isFalse();
    }

    @Test
    void aMoveIsOneThingAndACardIsPlayedOnce() {
        Trial game = at(ROUND_1, 1);
        play(game, card(Move.Kind.FLIP, 1));
        assertThat(game.game().actions(1).keySet()).containsExactly("stand");
        assertThat(game.game().send(card(Move.Kind.SEAL, 1).act(1)).result()).isEqualTo(Step.Result.REFUSED);
        IntStream.range(0, 6).forEach(move -> pass(game));
        assertThat(refusal(game, card(Move.Kind.FLIP, 1))).isEqualTo("Already played");
    }

    @Test
    void aDieOffTheTableMustBeThrownAgain() {
        Trial game = at(ROUND_1, 1);
        put(game, 2, null);
        for (Move move :
                List.of(card(Move.Kind.FLIP, 1), Move.nudge(0, 0, 1), Move.pour(0, 0), Move.cast(0, 0, 0, 0.5, 0))) {
            assertThat(refusal(game, move)).contains("must be thrown first");
        }
        play(game, Move.cast(1, 0.2, 0, 0.3, 0));
        put(game, 5, null);
        assertThat(refusal(game, card(Move.Kind.FLIP, 5))).contains("off the table");
    }

    @Test
    void theOpeningIsAThrowOfEachDie() {
        Trial game = rig.start(1);
        assertThat(refusal(game, Move.pour(0, 0))).contains("throws only");
        assertThat(refusal(game, Move.cast(1, 0, 0, 0.5, 0))).contains("each die once");
    }

    @ParameterizedTest
    @CsvSource({"0, -133, board", "-200, 170, Torn felt", "441, -100, off the table", "501, 0, must be a number"})
    void aPourNeedsClearFelt(double x, double y, String why) {
        Trial game = at(ROUND_1, 1);
        assertThat(refusal(game, Move.pour(x, y))).contains(why);
        play(game, Move.pour(440, -100));
        assertThat(position(game).match().spills()).containsExactly(new Circle(440, -100, 60));
    }

    @ParameterizedTest
    @CsvSource({
        "0, 0, 0, 1.01, 0",
        "0, 0, 0, 0, 0",
        "0, 0, 0, 1, 65.1",
        "0, 0, 0, 1, -1",
        "0, 0, 81, 1, 0",
        "0, 1.5, 0, 1, 0",
        "2, 0, 0, 1, 0",
        "99, 0, 0, 1, 0"
    })
    void aThrowOutOfRangeIsRefused(int die, double start, double direction, double power, double pitch) {
        assertThat(refusal(at(ROUND_1, 1), Move.cast(die, start, direction, power, pitch)))
                .contains("must be");
    }

    @Test
    void aGuestsSeatGoesBackToItsOpponent() {
        Trial game = at(ROUND_1 + 1, 1);
        assertThat(game.game()
                        .send(new Input.Act("stand", Data.EMPTY.with("seat", "orange"), 3))
                        .done())
                .isFalse();
        assertThat(game.act("stand", "seat", "orange").tick(1).game().status()).isEqualTo(Game.Status.IDLE);
        assertThat(position(game).mover()).isEqualTo(2);
    }
}
