package dev.wayfare.lab;

import dev.wayfare.api.Engine;
import dev.wayfare.api.ProblemException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/**
 * A knob, with what its engine says of it. A place on it goes from 0 to 1.
 *
 * @param today null if no plain number is written there
 * @param whole whether it takes only whole numbers
 */
record Axis(Knob knob, @Nullable Double today, boolean whole) {
    static List<Axis> of(Engine engine, List<Knob> knobs) {
        if (knobs.isEmpty() || knobs.stream().map(Knob::path).distinct().count() < knobs.size()) {
            throw new IllegalArgumentException("vary at least one path, and each only once");
        }
        return knobs.stream()
                .map(knob -> {
                    OptionalDouble today = engine.inspector().number(knob.path());
                    return new Axis(
                            knob,
                            today.isPresent() ? today.getAsDouble() : null,
                            Math.ceil(knob.low()) < Math.floor(knob.high()) && isWhole(engine, knob));
                })
                .toList();
    }

    /** A plugin's field may refuse a fraction, and a stat may round its start. */
    private static boolean isWhole(Engine engine, Knob knob) {
        double half = Math.max(Math.ceil(knob.low()), Math.ceil((knob.low() + knob.high()) / 2) - 1) + 0.5;
        try (Engine tried = engine.withSet(Map.of(knob.path(), Table.plain(half)))) {
            Double start = tried.inspector().starts().get(knob.path().replaceFirst("^stats/(.*)/start$", "$1"));
            return start != null && start == Math.rint(start);
        } catch (ProblemException refused) {
            return true;
        }
    }

    double span() {
        return knob.high() - knob.low();
    }

    /** The number at a place, to as few digits as keep it within a thousandth of the span. */
    double at(double place) {
        double number = knob.low() + place * span();
        if (whole) {
            return Math.max(Math.ceil(knob.low()), Math.min(Math.floor(knob.high()), Math.rint(number))) + 0.0;
        }
        if (today != null && Math.abs(number - today) < span() * 1e-9) {
            return today;
        }
        int digits = 3 - (int) Math.floor(StrictMath.log10(span()));
        return Math.max(
                knob.low(),
                Math.min(
                        knob.high(),
                        BigDecimal.valueOf(number)
                                .setScale(digits, RoundingMode.HALF_EVEN)
                                .doubleValue()));
    }

    double placeOf(double number) {
        return Math.max(0, Math.min(1, (number - knob.low()) / span()));
    }

    static Map<String, String> written(Map<String, Double> set) {
        Map<String, String> written = new LinkedHashMap<>();
        set.forEach((path, number) -> written.put(path, Table.plain(number)));
        return written;
    }
}
