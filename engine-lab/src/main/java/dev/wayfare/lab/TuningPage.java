package dev.wayfare.lab;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.DoubleFunction;
import org.jspecify.annotations.Nullable;

/** What tuning has found, as tables and as a page. */
record TuningPage(List<Axis> axes, Map<String, Double> set, List<Tuning.Target> targets) {
    List<Table> tables() {
        Table numbers = Table.of("set", "Numbers", "path", "today", "tuned");
        axes.forEach(axis -> numbers.add(
                axis.knob().path(), axis.today(), set.get(axis.knob().path())));
        Table figures = Table.of("targets", "Targets", "target", "wanted", "got", "low", "high", "met");
        for (Tuning.Target target : targets) {
            DoubleFunction<@Nullable Object> cell = number -> !Double.isFinite(number)
                    ? null
                    : target.name().matches("share\\..*|.*\\.share") ? new Table.Share(number) : (Object) number;
            figures.add(
                    target.name(),
                    cell.apply(target.wanted()),
                    cell.apply(target.got()),
                    cell.apply(target.low()),
                    cell.apply(target.high()),
                    target.met() ? "yes" : "no");
        }
        return List.of(numbers, figures);
    }

    /** {@code tried} has the targets' figures for each set of numbers, in the order in which they were tried. */
    String html(Series series, List<List<Double>> tried) {
        HtmlPage page =
                new HtmlPage("Tuning", series.engine(), String.format(Locale.ROOT, "%,d games", series.games()));
        tables().forEach(page::table);
        page.append(
                "<h2>The search</h2><p>Each target's figure for each set of numbers that was tried. The band reaches to what was wanted.</p><div class='charts'>");
        for (int i = 0; i < targets.size(); i++) {
            double wanted = targets.get(i).wanted();
            List<Chart.Point> points = new ArrayList<>();
            for (int place = 0; place < tried.size(); place++) {
                double got = tried.get(place).get(i);
                if (Double.isFinite(got)) {
                    points.add(new Chart.Point(place, Math.min(got, wanted), got, Math.max(got, wanted)));
                }
            }
            String name = HtmlPage.escape(targets.get(i).name());
            page.figure(name, points.isEmpty() ? "" : new Chart(points, "tries").svg(name, ""));
        }
        page.append("</div>");
        return page.toString();
    }
}
