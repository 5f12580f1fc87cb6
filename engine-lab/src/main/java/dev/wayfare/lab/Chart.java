package dev.wayfare.lab;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** A small line chart, as SVG. */
final class Chart {
    private static final double LEFT = 52;
    private static final double RIGHT = 376;
    private static final double TOP = 10;
    private static final double BOTTOM = 176;

    /** A number at some place along the foot, with the band around it. */
    record Point(double along, double low, double middle, double high) {}

    private final List<Point> points;
    private final String foot;
    private final double[] across;
    private final double[] up;

    /** {@code foot} is markup, and names what the points lie along. */
    Chart(List<Point> points, String foot) {
        this.foot = foot;
        this.points = points;
        across = marks(points.get(0).along(), points.get(points.size() - 1).along());
        up = marks(
                Math.min(0, points.stream().mapToDouble(Point::low).min().orElseThrow()),
                points.stream().mapToDouble(Point::high).max().orElseThrow());
    }

    /** Up to seven round numbers that span a range. */
    private static double[] marks(double least, double most) {
        double rough = (most > least ? most / 5 - least / 5 : 1);
        double power = StrictMath.pow(10, Math.floor(StrictMath.log10(rough)));
        double step = DoubleStream.of(1, 2, 5, 10)
                .map(times -> times * power)
                .filter(size -> size >= rough)
                .findFirst()
                .orElse(rough);
        double first = Math.floor(least / step);
        return IntStream.rangeClosed(0, (int) Math.max(1, Math.ceil(most / step) - first))
                .mapToDouble(i -> Math.max(-Double.MAX_VALUE, Math.min(Double.MAX_VALUE, (first + i) * step)))
                .toArray();
    }

    /** {@code label} is markup already. */
    String svg(String label, String unit) {
        StringBuilder svg = new StringBuilder("<svg viewBox='0 0 400 212' role='img' aria-label='" + label + "'>");
        for (double mark : up) {
            svg.append(format("<path class='grid' d='M%.1f %.1fH%.1f'/>", LEFT, y(mark), RIGHT));
            svg.append(format(
                    "<text x='%.1f' y='%.1f' text-anchor='end'>%s</text>", LEFT - 6, y(mark) + 4, brief(mark) + unit));
        }
        for (double mark : across) {
            svg.append(format("<text x='%.1f' y='192' text-anchor='middle'>%s</text>", x(mark), brief(mark)));
        }
        List<Point> back = new ArrayList<>(points);
        Collections.reverse(back);
        return svg + "<text x='220' y='208' text-anchor='middle'>" + foot + "</text>"
                + "<polygon class='band' points='" + line(points, Point::high) + " " + line(back, Point::low) + "'/>"
                + "<polyline points='" + line(points, Point::middle) + "'/></svg>";
    }

    private String line(List<Point> path, ToDoubleFunction<Point> number) {
        return path.stream()
                .map(point -> format("%.1f,%.1f", x(point.along()), y(number.applyAsDouble(point))))
                .collect(Collectors.joining(" "));
    }

    private double x(double along) {
        return LEFT + (RIGHT - LEFT) * (along - across[0]) / (across[across.length - 1] - across[0]);
    }

    private double y(double number) {
        return BOTTOM - (BOTTOM - TOP) * ((number / 2 - up[0] / 2) / (up[up.length - 1] / 2 - up[0] / 2));
    }

    private static String brief(double mark) {
        if (Math.abs(mark) >= 1e6) {
            return format("%.1e", mark);
        }
        return new BigDecimal(mark)
                .round(new MathContext(6))
                .stripTrailingZeros()
                .toPlainString();
    }

    private static String format(String pattern, Object... numbers) {
        return String.format(Locale.ROOT, pattern, numbers);
    }
}
