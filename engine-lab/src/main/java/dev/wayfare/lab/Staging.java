package dev.wayfare.lab;

import dev.wayfare.api.Data;
import dev.wayfare.api.Engine;
import dev.wayfare.api.Game;
import dev.wayfare.api.GameOption;
import dev.wayfare.api.Problem;
import dev.wayfare.api.Stat;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/**
 * Stages the saves that no bot made: one with each page that is gone, and some with the stats as high and as low as they go.
 * A player may never get there either, so what these lose is only a warning.
 */
record Staging(Engine older, Engine today, SaveLosses losses, long seed) {
    private static final double HUGE = 1e15;

    /** Returns the pages that are gone and that could not be opened. */
    Set<String> addTo(Evidence evidence) {
        Game start = older.newGame(seed);
        Set<String> pages = new TreeSet<>(older.inspector().choices().keySet());
        pages.removeAll(today.inspector().choices().keySet());
        pages.removeAll(evidence.pages);
        pages.removeIf(page -> open(start.fork(), page, evidence));
        Set<String> options = older.options().stream().map(GameOption::id).collect(Collectors.toSet());
        List<Stat> numbers = older.stats().stream()
                .filter(stat -> !older.isWord(stat) && !options.contains(stat.name()))
                .toList();
        push(start, numbers, HUGE, evidence);
        push(start, numbers, -HUGE, evidence);
        return pages;
    }

    private boolean open(Game game, String page, Evidence evidence) {
        List<Object> opened = new ArrayList<>();
        game.trace(change -> {
            if (change.part().equals("dialogs")
                    && change.value() instanceof Data dialog
                    && page.equals(dialog.get("page"))) {
                opened.add(dialog);
            }
        });
        try {
            if (!older.inspector().fire(game, RenameGuess.entryOf(page)).done() || opened.isEmpty()) {
                return false;
            }
        } catch (IllegalArgumentException needsWhatOpensIt) {
            return false;
        }
        load(game, Breakage.Kind.PAGE, evidence);
        return true;
    }

    /** If the older version faults on these numbers, each half of the stats is tried alone. */
    private void push(Game start, List<Stat> stats, double number, Evidence evidence) {
        Game game = start.fork();
        if (game.edit(older.setting().id(), world -> stats.forEach(stat -> world.set(stat, number)))
                .done()) {
            load(game, Breakage.Kind.LIMIT, evidence);
        } else if (stats.size() > 1) {
            push(start, stats.subList(0, stats.size() / 2), number, evidence);
            push(start, stats.subList(stats.size() / 2, stats.size()), number, evidence);
        }
    }

    private void load(Game game, Breakage.Kind wanted, Evidence evidence) {
        Moment moment = new Moment(seed, 0, 0, game, 0);
        losses.open(moment, Moment.json(game::save), (found, weight) -> {
            if (found.kind() == wanted) {
                Problem warning = Problem.warning(
                        found.problem().mod(),
                        null,
                        "no bot got this far, but " + found.problem().message());
                evidence.add(
                        new Breakage(wanted, found.subject(), warning, found.renames(), found.save(), null),
                        weight,
                        moment);
            }
        });
    }
}
