package dev.wayfare.lab;

import dev.wayfare.api.Engine;
import dev.wayfare.api.Formula;
import dev.wayfare.api.Game;
import dev.wayfare.lab.content.LabContent;
import java.util.LinkedHashMap;
import java.util.Map;

/** Watches games, one at a time, for a setting's milestones. */
final class Milestones {
    final Map<String, Milestone> results = new LinkedHashMap<>();

    private final LabContent.MilestoneEntry[] entries;
    private final Milestone[] tallies;
    private final boolean[] reached;

    Milestones(Engine engine) {
        Map<String, LabContent.MilestoneEntry> byId = engine.inspector().read(LabContent.MilestoneEntry.class);
        byId.keySet().forEach(id -> results.put(id, new Milestone()));
        entries = byId.values().toArray(LabContent.MilestoneEntry[]::new);
        tallies = results.values().toArray(Milestone[]::new);
        reached = new boolean[entries.length];
    }

    /** Call this as a game begins, and after each step. */
    void look(Game game) {
        for (int i = 0; i < entries.length; i++) {
            if (!reached[i] && entries[i].when().holds(game.view())) {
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
        Formula by = entries[i].by();
        tallies[i].add(
                game.seed(),
                reached[i] ? entries[i].measure().number(game.view()) : null,
                by == null ? null : by.number(game.view()));
    }

    void addAll(Milestones other) {
        for (int i = 0; i < tallies.length; i++) {
            tallies[i].addAll(other.tallies[i]);
        }
    }
}
