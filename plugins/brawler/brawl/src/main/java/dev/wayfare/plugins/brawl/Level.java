package dev.wayfare.plugins.brawl;

import dev.wayfare.api.Effect;
import dev.wayfare.api.Field;
import dev.wayfare.api.Phrase;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * An entry of {@code levels.json}: a floor at y = 0, from x = 0 to a gate near {@code width}.
 *
 * @param needs the level that must be cleared first
 * @param level that of its monsters
 * @param scenery for the view, which loads it on entering
 * @param effect runs on going through the gate
 */
public record Level(
        Phrase name,
        Phrase about,
        @Field(refers = "levels") @Nullable String needs,
        @Field(fallback = "1") int level,
        double width,
        @Field(refers = Field.ASSETS) @Nullable String scenery,
        Map<String, Platform> platforms,
        Map<String, Wave> waves,
        @Field(name = "do") Effect effect) {

    /** How far the gate stands from the end, and the heroes start from the beginning. */
    private static final double MARGIN = 150;

    /** A ledge that can be jumped through from below, by its middle. */
    public record Platform(double x, double y, double width) {}

    /** Comes when a hero passes {@code at}, and shuts the heroes in from {@code behind} before that to {@code ahead} after it. */
    public record Wave(
            double at,
            @Field(fallback = "400") double behind,
            @Field(fallback = "800") double ahead,
            List<Spawn> monsters) {}

    /** A monster of a wave, with x counted from the wave's {@code at}. */
    public record Spawn(
            @Field(refers = "monsters") String monster,
            double x,
            @Field(fallback = "0") double y) {}

    public Level {
        if (width < 4 * MARGIN
                || waves.values().stream()
                        .anyMatch(wave -> wave.at() > width - MARGIN || wave.behind() < 0 || wave.ahead() <= 0)) {
            throw new IllegalArgumentException(
                    "a level is at least 600 wide, its waves come 150 or more before its end, and each has room \"ahead\"");
        }
    }

    /** The leftmost wave that is not behind those already sent. Of two at one place, the first written. */
    Optional<String> waveAfter(List<String> sent) {
        double passed = sent.stream()
                .map(waves::get)
                .filter(Objects::nonNull)
                .mapToDouble(Wave::at)
                .max()
                .orElse(Double.NEGATIVE_INFINITY);
        return waves.entrySet().stream()
                .filter(wave -> !sent.contains(wave.getKey()) && wave.getValue().at() >= passed)
                .min(Comparator.comparingDouble(wave -> wave.getValue().at()))
                .map(Map.Entry::getKey);
    }

    /** Where the heroes start. */
    public double start() {
        return MARGIN;
    }

    /** Where the gate home stands. */
    public double gate() {
        return width - MARGIN;
    }
}
