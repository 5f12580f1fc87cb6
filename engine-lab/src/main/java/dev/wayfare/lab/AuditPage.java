package dev.wayfare.lab;

import dev.wayfare.api.Engine;
import dev.wayfare.api.Stat;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.stream.Collectors;

/** An audit as a page. */
final class AuditPage {

    /** The charts of stats stop where fewer games than this share are left, since a handful would only be noise. */
    private static final double FEWEST = 0.01;

    private final Audit audit;
    private final HtmlPage page;

    AuditPage(Audit audit) {
        this.audit = audit;
        page = new HtmlPage(
                "Audit",
                audit.engine,
                String.format(Locale.ROOT, "%,d games, played by the bot %s", audit.runs(), audit.bot));
    }

    String html() {
        Engine engine = audit.engine;
        page.append("<div class='charts'>");
        page.figure(
                "Games still going",
                new Chart(survival(), "ticks").svg("The share of games still going, by tick", "%"));
        page.figure("Endings", endings());
        page.append("</div>");
        audit.trace().ifPresent(trace -> overTime(trace.timeline));
        List<Table> tables = new ArrayList<>(audit.tables());
        Set<String> shown = engine.inspector().shown().stream().map(Stat::name).collect(Collectors.toSet());
        tables.add(0, tables.remove(tables.size() - 1));
        tables.add(1, AuditTables.extremes(audit, shown));
        tables.add(2, faults());
        tables.stream().filter(table -> !table.rows().isEmpty()).forEach(page::table);
        return page.toString();
    }

    private List<Chart.Point> survival() {
        NavigableMap<Double, Long> lengths = audit.lengths().histogram().counts();
        List<Chart.Point> points = new ArrayList<>();
        for (int i = 0; i <= 200; i++) {
            double tick = lengths.lastKey() * i / 200;
            long going = lengths.tailMap(tick, i == 0).values().stream()
                    .mapToLong(count -> count)
                    .sum();
            double percent = 100.0 * (double) going / (double) audit.runs();
            points.add(new Chart.Point(tick, 0, percent, percent));
        }
        return points;
    }

    private String endings() {
        StringBuilder bars = new StringBuilder();
        for (List<String> row : AuditTables.endings(audit).words()) {
            bars.append("<div>" + HtmlPage.escape(row.get(0)) + ": " + row.get(2) + "</div>")
                    .append("<div class='bar' style='width:" + row.get(2) + "'></div>");
        }
        return bars.toString();
    }

    private void overTime(Timeline timeline) {
        page.append(
                "<h2>Stats over time</h2><p>The median of the games still going, and the band from p5 to p95.</p><div class='charts'>");
        for (int i = 0; i < timeline.stats.size(); i++) {
            List<Chart.Point> points = new ArrayList<>();
            for (Map.Entry<Long, Histogram[]> point : timeline.points.entrySet()) {
                Histogram at = point.getValue()[i];
                if ((double) at.count() >= FEWEST * (double) audit.runs()) {
                    points.add(new Chart.Point(
                            (double) point.getKey(), at.percentile(5), at.percentile(50), at.percentile(95)));
                }
            }
            String name = HtmlPage.escape(timeline.stats.get(i).name());
            if (!points.isEmpty()) {
                page.figure(name, new Chart(points, "ticks").svg(name + " by tick", ""));
            }
        }
        page.append("</div>");
    }

    private Table faults() {
        Table table = Table.of("faults", "Faults", "seed", "mod", "message");
        audit.outcomes().faults().forEach((seed, fault) -> table.add(seed, fault.mod(), fault.message()));
        return table;
    }
}
