package dev.wayfare.lab;

import dev.wayfare.api.Game;
import dev.wayfare.api.Input;
import dev.wayfare.api.Problem;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the actions that are out of reach for a bot which never acts while time runs. */
final class MissedActions {
    /** It watches only the first games of an audit, since asking for the offers costs as much as several ticks. */
    static final int GAMES = 100;

    /** It looks at one step in so many. Which ones depends only on the game, and moves along with the seed. */
    private static final int SAMPLED = 16;

    private static final int LISTED = 10;

    private final Set<String> whileRunning = new HashSet<>();
    private final Set<String> withinReach = new HashSet<>();

    void after(@Nullable Input input, Game game) {
        if (input instanceof Input.Act act) {
            withinReach.add(act.action());
        }
        if ((game.view().ticks() + game.inputs() + game.seed()) % SAMPLED == 0) {
            Set<String> into = game.status() == Game.Status.RUNNING ? whileRunning : withinReach;
            game.actions(1).forEach((id, action) -> {
                if (action.open()) {
                    into.add(id);
                }
            });
        }
    }

    void addAll(MissedActions other) {
        whileRunning.addAll(other.whileRunning);
        withinReach.addAll(other.withinReach);
    }

    void pass(Wire wire) {
        wire.eachText(whileRunning, whileRunning::add);
        wire.eachText(withinReach, withinReach::add);
    }

    List<Problem> warnings(String bot) {
        List<String> missed = whileRunning.stream()
                .filter(id -> !withinReach.contains(id))
                .sorted()
                .map(id -> '"' + id + '"')
                .toList();
        if (missed.isEmpty()) {
            return List.of();
        }
        String names = String.join(", ", missed.subList(0, Math.min(LISTED, missed.size())))
                + (missed.size() > LISTED ? " and " + (missed.size() - LISTED) + " more" : "");
        return List.of(Problem.warning(
                null,
                null,
                "the bot " + bot + " takes no action while the game runs, so it never took " + names
                        + ". To audit a player who does, use --bot explorer"));
    }
}
