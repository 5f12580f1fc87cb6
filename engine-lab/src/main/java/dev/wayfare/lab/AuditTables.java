package dev.wayfare.lab;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Lays an audit out as tables, and names its figures. */
final class AuditTables {
    private AuditTables() {}

    static List<Table> of(Audit audit) {
        List<Table> tables = new ArrayList<>(List.of(endings(audit), stats(audit), milestones(audit)));
        audit.trace().ifPresent(trace -> tables.addAll(TraceTables.of(trace, audit.runs())));
        tables.add(seeds(audit));
        tables.removeIf(table -> table.rows().isEmpty());
        return tables;
    }

    static Table endings(Audit audit) {
        Outcomes outcomes = audit.outcomes();
        Map<String, Long> counts = new LinkedHashMap<>();
        outcomes.possible(audit.engine)
                .forEach(id -> counts.put(id, outcomes.endings().getOrDefault(id, 0L)));
        counts.put("(unfinished)", outcomes.unfinished());
        counts.put("(faulted)", outcomes.faulted());
        counts.remove("(unfinished)", 0L);
        counts.remove("(faulted)", 0L);
        Table table = Table.of("endings", "Endings", "ending", "games", "share");
        counts.forEach((id, count) -> table.add(id, count, new Table.Share((double) count / (double) audit.runs())));
        return table;
    }

    static Table stats(Audit audit) {
        Table table = Table.of("stats", "Stats at the end", "stat", "mean", "sd", "min", "p5", "p50", "p95", "max");
        Map<String, Distribution> all = new LinkedHashMap<>(audit.stats());
        all.put("(ticks)", audit.lengths());
        all.forEach((name, ends) -> table.add(
                Stream.concat(Stream.of(name), summary(ends).values().stream()).toArray()));
        return table;
    }

    private static Map<String, Double> summary(Distribution numbers) {
        Map<String, Double> summary = new LinkedHashMap<>();
        if (numbers.count() > 0) {
            summary.put("mean", numbers.mean());
            summary.put("sd", numbers.sd());
            summary.put("min", numbers.min().number());
            List.of(5, 50, 95).forEach(percent -> summary.put("p" + percent, numbers.percentile(percent)));
            summary.put("max", numbers.max().number());
        }
        return summary;
    }

    private static Table milestones(Audit audit) {
        Table table =
                Table.of("milestones", "Milestones", "milestone", "by", "games", "reached", "mean", "p5", "p50", "p95");
        audit.milestones().forEach((id, whole) -> {
            add(table, id, null, whole);
            whole.groups().forEach((by, group) -> add(table, id, by, group));
        });
        return table;
    }

    private static void add(Table table, String id, @Nullable Double by, Milestone milestone) {
        Map<String, Double> at = summary(milestone.reached());
        table.add(
                id,
                by,
                milestone.games(),
                new Table.Share(milestone.share()),
                at.get("mean"),
                at.get("p5"),
                at.get("p50"),
                at.get("p95"));
    }

    private static Table seeds(Audit audit) {
        Table table = Table.of("seeds", "Games to look at", "game", "seed");
        table.add("of the median length", audit.seedAt(50));
        table.add("the shortest", audit.lengths().min().seed());
        table.add("the longest", audit.lengths().max().seed());
        audit.outcomes().firstSeeds.forEach((ending, seed) -> table.add("the first to end in " + ending, seed));
        return table;
    }

    /** The games in which each stat ended lowest and highest. */
    static Table extremes(Audit audit, Set<String> stats) {
        Table table = Table.of("extremes", "Extreme games", "stat", "lowest", "in seed", "highest", "in seed");
        audit.stats().forEach((name, ends) -> {
            if (stats.contains(name) && ends.min().number() < ends.max().number()) {
                table.add(
                        name,
                        ends.min().number(),
                        ends.min().seed(),
                        ends.max().number(),
                        ends.max().seed());
            }
        });
        return table;
    }

    static Map<String, Double> figures(Audit audit) {
        Map<String, Double> figures = new TreeMap<>();
        Outcomes outcomes = audit.outcomes();
        double runs = (double) audit.runs();
        figures.put("runs", runs);
        figures.put("unfinished", (double) outcomes.unfinished());
        figures.put("faulted", (double) outcomes.faulted());
        summary(audit.lengths()).forEach((figure, number) -> figures.put("ticks." + figure, number));
        audit.stats()
                .forEach((name, ends) -> summary(ends).forEach((figure, number) -> {
                    figures.put(name + "." + figure, number);
                    figures.put("stats." + name + "." + figure, number);
                }));
        for (String ending : outcomes.possible(audit.engine)) {
            double count = (double) outcomes.endings().getOrDefault(ending, 0L);
            figures.put("endings." + name(ending), count);
            figures.put("share." + name(ending), count / runs);
        }
        audit.milestones().forEach((id, milestone) -> {
            summary(audit.lengths())
                    .keySet()
                    .forEach(figure -> figures.put("milestones." + name(id) + "." + figure, Double.NaN));
            figures.put("milestones." + name(id) + ".share", milestone.share());
            summary(milestone.reached())
                    .forEach((figure, number) -> figures.put("milestones." + name(id) + "." + figure, number));
        });
        audit.trace()
                .ifPresent(
                        trace -> figures.put("unseen", (double) trace.unseen().size()));
        return figures;
    }

    /** An id as a formula can spell it. */
    static String name(String id) {
        return id.replaceAll("[^\\p{L}\\p{M}\\p{N}]", "_").replaceFirst("^(?=\\p{N})", "_");
    }
}
