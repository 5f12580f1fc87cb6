package dev.wayfare.cli;

import dev.wayfare.api.Game;
import dev.wayfare.api.LogLine;
import dev.wayfare.api.Mod;
import dev.wayfare.api.Stat;
import dev.wayfare.api.WorldView;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;

/** Prints a game's log as it grows, and then how the game stands. */
final class Transcript {
    private final Report report;
    private final Locale locale;
    private long printed;

    Transcript(Report report, Locale locale) {
        this.report = report;
        this.locale = locale;
    }

    void catchUp(Game game) {
        for (LogLine line : game.view().logAfter(printed)) {
            printed = line.number();
            report.line(() -> (line.stamp() == null ? "" : game.render(line.stamp(), locale) + "  ")
                    + game.render(line.text(), locale));
        }
    }

    /** Reports the result, and returns the exit status. */
    int finish(Game game) {
        WorldView view = game.view();
        Map<String, Object> stats = new LinkedHashMap<>();
        for (Stat stat : game.engine().stats()) {
            stats.put(
                    stat.name(),
                    game.engine().isWord(stat)
                            ? view.word(stat)
                            : game.engine().isFlag(stat) ? (Object) view.is(stat) : Report.tidy(view.get(stat)));
        }
        report.field("seed", game.seed());
        report.field("ticks", view.ticks());
        report.field("ending", view.ending().orElse(null));
        report.field("stats", stats);
        report.field("hash", game.hash());
        report.field(
                "mods",
                game.engine().mods().stream()
                        .filter(mod -> mod.status() == Mod.Status.ACTIVE)
                        .map(Mod::id)
                        .toList());
        String how = game.fault().isPresent() ? "faulted" : view.ending().orElse("unfinished");
        report.line(
                "\n" + how + " after " + view.ticks() + " ticks (seed " + game.seed() + ", hash " + game.hash() + ")");
        game.fault().ifPresent(report::problem);
        game.suspects().forEach(mod -> report.line("To play without " + mod + ", add --without " + mod));
        return game.fault().isPresent() ? Task.FAILED : Task.DONE;
    }
}
