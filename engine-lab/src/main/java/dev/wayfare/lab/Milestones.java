package dev.wayfare.lab;

import dev.wayfare.api.Engine;
import dev.wayfare.api.Formula;
import dev.wayfare.api.Game;
import dev.wayfare.api.Problem;
import dev.wayfare.api.ProblemException;
import dev.wayfare.api.WorldView;
import dev.wayfare.lab.content.LabContent;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Watches games, one at a time, for a setting's milestones. */
final class Milestones {
    final Map<String, Milestone> results = new LinkedHashMap<>();

    private final LabContent.MilestoneEntry[] entries;
    private final Milestone[] tallies;
    private final boolean[] reached;

    /** For each milestone that has had no result, the lowest seed in which that happened. */
    private final Map<Integer, Map.Entry<Long, Problem>> failures = new TreeMap<>();

    Milestones(Engine engine) {
        Map<String, LabContent.MilestoneEntry> byId = engine.inspector().read(LabContent.MilestoneEntry.class);
        byId.keySet().forEach(id -> results.put(id, new Milestone()));
        entries = byId.values().toArray(LabContent.MilestoneEntry[]::new);
        tallies = results.values().toArray(Milestone[]::new);
        reached = new boolean[entries.length];
    }

    /** Call this as a game begins, and after each step. */
    void look(Game game) {
        WorldView view = game.view();
        for (int i = 0; i < entries.length; i++) {
            try {
                if (!reached[i] && entries[i].when().holds(view)) {
                    note(i, game, true);
                    reached[i] = true;
                }
            } catch (ProblemException e) {
                fail(i, Map.entry(game.seed(), e.problems().get(0)));
            }
        }
    }

    void finish(Game game) {
        for (int i = 0; i < entries.length; i++) {
            try {
                if (!reached[i]) {
                    note(i, game, false);
                }
            } catch (ProblemException e) {
                tallies[i].add(game.seed(), null, null);
                fail(i, Map.entry(game.seed(), e.problems().get(0)));
            }
            reached[i] = false;
        }
    }

    private void note(int i, Game game, boolean there) {
        Formula by = entries[i].by();
        tallies[i].add(
                game.seed(),
                there ? entries[i].measure().number(game.view()) : null,
                by == null ? null : by.number(game.view()));
    }

    private void fail(int i, Map.Entry<Long, Problem> failure) {
        failures.merge(i, failure, (first, second) -> first.getKey() <= second.getKey() ? first : second);
    }

    List<Problem> problems() {
        return failures.values().stream()
                .map(failure -> {
                    Problem why = failure.getValue();
                    return why.withMessage("this milestone has no result, first in the game of seed " + failure.getKey()
                            + ", and counts as not reached at such a step: " + why.message());
                })
                .toList();
    }

    void addAll(Milestones other) {
        other.failures.forEach(this::fail);
        for (int i = 0; i < tallies.length; i++) {
            tallies[i].addAll(other.tallies[i]);
        }
    }

    void pass(Wire wire) {
        for (int i = 0; i < tallies.length; i++) {
            tallies[i].pass(wire);
            if (wire.flag(failures.containsKey(i))) {
                Map.Entry<Long, Problem> failure = failures.getOrDefault(i, Map.entry(0L, Wire.BLANK));
                fail(i, Map.entry(wire.whole(failure.getKey()), wire.problem(failure.getValue())));
            }
        }
    }
}
