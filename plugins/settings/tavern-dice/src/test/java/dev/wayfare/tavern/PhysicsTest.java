package dev.wayfare.tavern;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.wayfare.api.Data;
import dev.wayfare.api.Game;
import dev.wayfare.api.RandomStream;
import dev.wayfare.api.Step;
import dev.wayfare.lab.Trial;
import dev.wayfare.plugins.dice.Die;
import dev.wayfare.plugins.dice.Move;
import dev.wayfare.plugins.dice.Pose;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PhysicsTest extends Felt {
    private static final int THROWS = 60;

    /** The same move from the same position, on many seeds. */
    private List<Trial> often(Trial game, Move move) {
        return IntStream.range(0, THROWS)
                .mapToObj(seed -> new Trial(game.game().fork(seed)))
                .peek(fork -> play(fork, move))
                .toList();
    }

    private double slide(Trial game) {
        return often(game, Move.cast(0, 0.85, 0, 0.42, 0)).stream()
                .mapToDouble(fork -> die(fork, 1).pose().y() + 310)
                .average()
                .orElseThrow();
    }

    @Test
    void aSpillLengthensASlideAndTornFeltShortensIt() {
        double felt = slide(at(ROUND_1, 1));
        Trial wet = at(ROUND_2 - 1, 1);
        play(wet, Move.pour(176, -130));
        IntStream.range(0, 3).forEach(move -> pass(wet));
        double spilt = slide(wet);
        rig.content("tears", "{'here': {'x': 196, 'y': -170, 'radius': 60}}").engine();
        assertThat(spilt).isGreaterThan(felt + 50);
        assertThat(slide(at(ROUND_1, 1))).isLessThan(felt - 25);
    }

    @Test
    void aBoardStopsALowThrowAndNotALob() {
        Predicate<Trial> past =
                fork -> die(fork, 1).pose() != null && die(fork, 1).pose().y() > -180;
        assertThat(often(at(ROUND_1, 1), Move.cast(0, 0.5, 0, 0.55, 0))).noneMatch(past);
        assertThat(often(at(ROUND_1, 1), Move.cast(0, 0.5, 0, 0.5, 55))).allMatch(past);
    }

    @Test
    void aNudgePushesADieAShortWayTheWayThatItWasAimed() {
        Trial game = at(ROUND_1, 1);
        put(game, 1, flat(0, 0, 6));
        play(game, Move.nudge(0, 90, 1));
        assertThat(die(game, 1).pose().x()).isBetween(-200.0, -72.0);
        assertThat(die(game, 1).pose().y()).isCloseTo(0, within(18.0));
    }

    /** The frames of a move. */
    private static Data film(Step step) {
        return step.cues().stream()
                .filter(cue -> cue.kind().equals("dice-frames"))
                .findFirst()
                .orElseThrow()
                .data();
    }

    @SuppressWarnings("unchecked")
    private static List<Double> poses(Data film, int die) {
        return ((List<Data>) film.get("tracks"))
                .stream()
                        .filter(track -> track.get("die").equals((double) die))
                        .map(track -> (List<Double>) track.get("poses"))
                        .findFirst()
                        .orElse(List.of());
    }

    @Test
    void aSquareHitAt85PercentKnocksADieOutAndLeavesTheThrowersOnTheTable() {
        Trial game = at(ROUND_1, 1);
        double heading = Math.atan2(310, 280);
        put(game, 3, new Pose(0, 0, 18, Math.cos(heading / 2), 0, 0, Math.sin(heading / 2)));
        List<Trial> hits = often(game, Move.cast(0, 0, Math.toDegrees(heading) - 90, 0.85, 0)).stream()
                .filter(fork -> {
                    // A square hit sends the die on along the line of the throw.
                    Pose struck = die(fork, 3).pose();
                    return struck == null
                            || (struck.y() > 5
                                    && Math.abs(Math.atan2(struck.y(), struck.x()) - heading) < Math.toRadians(15));
                })
                .toList();
        assertThat(hits)
                .hasSizeGreaterThan(THROWS / 4)
                .allMatch(fork -> !die(fork, 3).isIn(position(fork).zone(1).orElseThrow())
                        && die(fork, 1).pose() != null);
    }

    @Test
    void everyThrowComesToRestNoneGoesThroughABoardAndTheFacesAreFair() {
        Game start = at(ROUND_1, 1).game();
        Trial crowded = new Trial(start);
        IntStream.rangeClosed(2, 8).forEach(die -> put(crowded, die, flat(-200 + 45 * die, die % 2 * 60 - 130, 3)));
        RandomStream random = RandomStream.of(7, "throws");
        int[] faces = new int[7];
        for (int seed = 0; seed < 500; seed++) {
            Trial game = new Trial(start.fork(seed));
            boolean hard = seed % 4 == 0;
            Data film = film(play(
                    game,
                    Move.cast(
                            0,
                            0.3 + 0.4 * random.uniform(),
                            60 * random.uniform() - 30,
                            hard ? 1 : 0.1 + 0.6 * random.uniform(),
                            (hard ? 12 : 65) * random.uniform())));
            assertThat(film.get("settled")).as("seed %d", seed).isEqualTo(true);
            List<Double> poses = poses(film, 0);
            for (int i = 7; i < poses.size(); i += 7) {
                if ((poses.get(i - 6) + 200) * (poses.get(i + 1) + 200) <= 0 && Math.abs(poses.get(i)) < 65) {
                    assertThat(poses.get(i + 2))
                            .as("the height at which seed %d crosses the board", seed)
                            .isGreaterThan(42);
                }
            }
            faces[die(game, 1).pips()]++;
        }
        double each = (500 - faces[0]) / 6.0;
        // With five degrees of freedom, fair dice pass 15.09 once in a hundred.
        assertThat(Arrays.stream(faces, 1, 7)
                        .mapToDouble(count -> (count - each) * (count - each) / each)
                        .sum())
                .isLessThan(15.09);
        assertThat(each).isGreaterThan(60);
    }

    @Test
    void aDieFallsWhenWhatItLayOnIsTakenBack() {
        Trial game = at(ROUND_1, 1);
        put(game, 1, flat(0, 0, 1));
        put(game, 3, new Pose(0, 0, 54, 1, 0, 0, 0));
        Die untouched = die(game, 5);
        play(game, Move.cast(0, 1, 0, 0.1, 0));
        assertThat(die(game, 3).pose().z()).isCloseTo(18, within(0.5));
        assertThat(die(game, 5)).isEqualTo(untouched);
    }
}
