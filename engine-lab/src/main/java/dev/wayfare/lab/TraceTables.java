package dev.wayfare.lab;

import java.util.Comparator;
import java.util.List;
import java.util.Map;

/** Lays a trace out as tables. */
final class TraceTables {
    private TraceTables() {}

    static List<Table> of(Trace trace, long runs) {
        Table entries = Table.of("entries", "What came up", "entry", "times", "games", "share");
        Table never = Table.of("never", "What never did", "entry or choice", "was");
        trace.entries().forEach((id, entry) -> {
            if (entry.times() == 0) {
                never.add(id, "never seen");
            } else {
                entries.add(id, entry.times(), entry.games(), new Table.Share((double) entry.games() / (double) runs));
            }
        });
        Table choices = Table.of("choices", "Choices", "page", "choice", "shown", "open", "taken");
        Table better =
                Table.of("better", "Choices that nearly always do better", "page", "choice", "trials", "best", "worse");
        Table odds = Table.of(
                "odds",
                "The odds shown, and the outcomes seen",
                "page",
                "choice",
                "rolls",
                "shown",
                "seen",
                "deviation");
        trace.choices().forEach((pick, tally) -> {
            if (tally.taken == 0 && tally.rolls == 0) {
                String was = tally.shown == 0 ? "never shown" : tally.open == 0 ? "always locked" : "never taken";
                never.add(pick.page() + ": " + pick.choice(), was);
            }
            if (tally.shown + tally.taken > 0) {
                choices.add(pick.page(), pick.choice(), tally.shown, tally.open, tally.taken);
            }
            if (tally.dominates()) {
                better.add(
                        pick.page(),
                        pick.choice(),
                        tally.trials,
                        share(tally.best, tally.trials),
                        share(tally.worse, tally.trials));
            }
            if (tally.rolls > 0) {
                odds.add(
                        pick.page(),
                        pick.choice(),
                        tally.rolls,
                        new Table.Share(tally.odds.over(tally.rolls)),
                        share(tally.wins, tally.rolls),
                        tally.deviation());
            }
        });
        return List.of(never, better, odds, sources(trace, runs), entries, choices);
    }

    private static Table sources(Trace trace, long runs) {
        Table table =
                Table.of("sources", "Gains and losses in an average game", "stat", "mod", "entry", "gained", "lost");
        trace.flows().entrySet().stream()
                .sorted(Comparator.comparing((Map.Entry<Trace.Source, Trace.Flow> row) ->
                                row.getKey().stat())
                        .thenComparingDouble(
                                row -> -row.getValue().gained() - row.getValue().lost()))
                .forEachOrdered(row -> table.add(
                        row.getKey().stat(),
                        row.getKey().mod(),
                        row.getKey().entry(),
                        row.getValue().gained.over(runs),
                        row.getValue().lost.over(runs)));
        return table;
    }

    private static Table.Share share(long part, long whole) {
        return new Table.Share((double) part / (double) whole);
    }
}
