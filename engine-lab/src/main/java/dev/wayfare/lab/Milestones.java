package dev.wayfare.lab;

import dev.wayfare.api.Engine;
import dev.wayfare.api.Game;
import dev.wayfare.api.WorldView;
import dev.wayfare.core.game.Workbench;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.ToDoubleFunction;

/** Watches games, one at a time, for a setting's milestones. */
final class Milestones {
    final Map<String, Milestone> results = new LinkedHashMap<>();

    private final Workbench.Milestone[] entries;
    private final Milestone[] tallies;
    private final boolean[] reached;

    Milestones(Engine engine) {
        Map<String, Workbench.Milestone> byId = Workbench.of(engine).milestones();
        byId.keySet().forEach(id -> results.put(id, new Milestone()));
        entries = byId.values().toArray(Workbench.Milestone[]::new);
        tallies = results.values().toArray(Milestone[]::new);
        reached = new boolean[entries.length];
    }

    /** Call this as a game begins, and after each step. */
    void look(Game game) {
        for (int i = 0; i < entries.length; i++) {
            if (!reached[i] && entries[i].when().test(game.view())) {
                reached[i] = true;
                note(i, game);
            }
        }
    }

    void finish(Game game) {
        for (int i = 0; i < entries.length; i++) {
            if (!reached[i]) {
                note(i, game);
            }
            reached[i] = false;
        }
    }

    private void note(int i, Game game) {
        ToDoubleFunction<WorldView> by = entries[i].by();
        tallies[i].add(
                game.seed(),
                reached[i] ? entries[i].measure().applyAsDouble(game.view()) : null,
                by == null ? null : by.applyAsDouble(game.view()));
    }

    void addAll(Milestones other) {
        for (int i = 0; i < tallies.length; i++) {
            tallies[i].addAll(other.tallies[i]);
        }
    }
}
