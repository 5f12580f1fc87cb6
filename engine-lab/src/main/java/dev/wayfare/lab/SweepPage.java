package dev.wayfare.lab;

import static java.util.Objects.requireNonNull;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;

/** A sweep as a page. */
record SweepPage(Sweep sweep) {
    String html() {
        double runs = sweep.points().get(0).figures().getOrDefault("runs", 0.0);
        HtmlPage page = new HtmlPage(
                "Sweep",
                sweep.engine,
                String.format(
                        Locale.ROOT,
                        "%,.0f games at each of %d points",
                        runs,
                        sweep.points().size()));
        boolean curves = sweep.knobs.size() == 1;
        page.append((curves ? "<p>The band is the 95% interval.</p>" : "") + "<div class='charts'>");
        for (String name : sweep.shown()) {
            page.figure(HtmlPage.escape(name), curves ? curve(name) : heatMap(name));
        }
        page.append("</div>");
        sweep.tables().forEach(page::table);
        return page.toString();
    }

    private static double figure(Sweep.Point point, String name) {
        return point.figures().getOrDefault(name, 0.0);
    }

    private double number(Sweep.Point point, int knob) {
        return requireNonNull(point.set().get(sweep.knobs.get(knob).path()));
    }

    private String curve(String name) {
        boolean share = name.startsWith("share.");
        List<Chart.Point> points = sweep.points().stream()
                .map(point -> {
                    double middle = figure(point, name) * (share ? 100 : 1);
                    double sd = share
                            ? Math.sqrt(middle * (100 - middle))
                            : figure(point, name.replaceFirst("mean$", "sd"));
                    double margin = 1.96 * sd / Math.sqrt(figure(point, "runs"));
                    return new Chart.Point(
                            number(point, 0),
                            share ? Math.max(0, middle - margin) : middle - margin,
                            middle,
                            middle + margin);
                })
                .toList();
        return new Chart(points, HtmlPage.escape(sweep.knobs.get(0).path()))
                .svg(HtmlPage.escape(name), share ? "%" : "");
    }

    /** A table whose cells are the darker the higher they are, so that it can also be read. */
    private String heatMap(String name) {
        DoubleSummaryStatistics all = sweep.points().stream()
                .mapToDouble(point -> figure(point, name))
                .summaryStatistics();
        StringBuilder map = new StringBuilder("<div class='scroll' tabindex='0'><table class='heat'><caption>"
                + HtmlPage.escape("Down: " + sweep.knobs.get(0).path() + ". Across: "
                        + sweep.knobs.get(1).path()) + "</caption><tr><td></td>");
        sweep.points().stream()
                .map(point -> number(point, 1))
                .distinct()
                .forEach(number -> map.append("<th class='number'>" + Table.plain(number) + "</th>"));
        double row = Double.NaN;
        for (Sweep.Point point : sweep.points()) {
            map.append(number(point, 0) == row ? "" : "</tr><tr><th>" + Table.plain(number(point, 0)) + "</th>");
            row = number(point, 0);
            double value = figure(point, name);
            double heat = all.getMax() > all.getMin() ? (value - all.getMin()) / (all.getMax() - all.getMin()) : 0;
            map.append(String.format(
                    Locale.ROOT,
                    "<td style='background:rgb(224 110 40 / %.2f)'>%s</td>",
                    0.75 * heat,
                    Table.word(name.startsWith("share.") ? new Table.Share(value) : (Object) value)));
        }
        return map + "</tr></table></div>";
    }
}
