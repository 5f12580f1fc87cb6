package dev.wayfare.lab;

import dev.wayfare.api.Engine;
import dev.wayfare.api.Mod;
import dev.wayfare.api.Stat;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.stream.Collectors;

/** An audit as one page that fetches nothing and runs no script. */
final class AuditPage {
    private static final String STYLE = """
            :root { color-scheme: light dark; --accent: #9c3b21; --line: #8884; }
            @media (prefers-color-scheme: dark) { :root { --accent: #e8a04f; } }
            body { font: 15px/1.45 system-ui, sans-serif; max-width: 76rem; margin: auto; padding: 1rem; }
            h2, summary { font-size: 1.2rem; font-weight: 600; margin: 1.6rem 0 .4rem; }
            summary { cursor: pointer; }
            .charts { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(100%, 22rem), 1fr)); gap: 1rem 2rem; }
            figure { margin: 0; } figcaption { font-weight: 600; }
            svg text { font-size: 11px; fill: currentColor; } .grid { stroke: var(--line); }
            polyline { fill: none; stroke: var(--accent); stroke-width: 2; } .band { fill: var(--accent); opacity: .2; }
            .scroll { overflow-x: auto; } table { border-collapse: collapse; font-variant-numeric: tabular-nums; }
            th, td { padding: .15rem .7rem; border-bottom: 1px solid var(--line); text-align: left; } .number { text-align: right; }
            .bar { height: 1.1rem; margin-bottom: .4rem; background: var(--accent); }
            """;

    /** The charts of stats stop where fewer games than this share are left, since a handful would only be noise. */
    private static final double FEWEST = 0.01;

    private final Audit audit;
    private final StringBuilder page = new StringBuilder();

    AuditPage(Audit audit) {
        this.audit = audit;
    }

    String html() {
        Engine engine = audit.engine;
        String name = escape(engine.render(engine.setting().name(), Locale.ENGLISH));
        String mods = engine.mods().stream()
                .filter(mod -> mod.status() == Mod.Status.ACTIVE)
                .map(mod -> mod.id() + " " + mod.version())
                .collect(Collectors.joining(", "));
        page.append("<!doctype html><html lang='en'><meta charset='utf-8'>")
                .append("<meta name='viewport' content='width=device-width, initial-scale=1'>")
                .append(
                        "<meta http-equiv='Content-Security-Policy' content=\"default-src 'none'; style-src 'unsafe-inline'\">")
                .append("<title>Audit: " + name + "</title><style>" + STYLE + "</style><main><h1>" + name + "</h1>")
                .append(String.format(
                        Locale.ROOT,
                        "<p>%,d games, played by the bot %s, with %s.</p>",
                        audit.runs(),
                        escape(audit.bot),
                        escape(mods)))
                .append("<div class='charts'>");
        figure("Games still going", new Chart(survival()).svg("The share of games still going, by tick", "%"));
        figure("Endings", endings());
        page.append("</div>");
        audit.trace().ifPresent(trace -> overTime(trace.timeline));
        List<Table> tables = new ArrayList<>(audit.tables());
        Set<String> shown = engine.inspector().shown().stream().map(Stat::name).collect(Collectors.toSet());
        tables.add(0, tables.remove(tables.size() - 1));
        tables.add(1, AuditTables.extremes(audit, shown));
        tables.add(2, faults());
        tables.stream().filter(table -> !table.rows().isEmpty()).forEach(this::table);
        return page + "</main></html>\n";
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
            bars.append("<div>" + escape(row.get(0)) + ": " + row.get(2) + "</div>")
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
            String name = escape(timeline.stats.get(i).name());
            if (!points.isEmpty()) {
                figure(name, new Chart(points).svg(name + " by tick", ""));
            }
        }
        page.append("</div>");
    }

    private Table faults() {
        Table table = Table.of("faults", "Faults", "seed", "mod", "message");
        audit.outcomes().faults().forEach((seed, fault) -> table.add(seed, fault.mod(), fault.message()));
        return table;
    }

    private void figure(String caption, String picture) {
        page.append("<figure><figcaption>" + caption + "</figcaption>" + picture + "</figure>");
    }

    private void table(Table table) {
        page.append(table.rows().size() > 30 ? "<details>" : "<details open>")
                .append("<summary>" + table.title() + "</summary><div class='scroll' tabindex='0'><table>");
        row("th", table.columns(), table);
        table.words().forEach(cells -> row("td", cells, table));
        page.append("</table></div></details>\n");
    }

    private void row(String tag, List<String> cells, Table table) {
        page.append("<tr>");
        for (int i = 0; i < cells.size(); i++) {
            String kind = table.rows().get(0).get(i) instanceof String ? "" : " class='number'";
            page.append("<" + tag + kind + ">" + escape(cells.get(i)) + "</" + tag + ">");
        }
        page.append("</tr>");
    }

    private static String escape(String text) {
        return text.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace("'", "&#39;")
                .replace("\"", "&quot;");
    }
}
