package dev.wayfare.lab;

import dev.wayfare.api.Engine;

/**
 * A number of the content that is to be varied.
 *
 * @param path as {@link Engine#withSet} takes it
 */
public record Knob(String path, double low, double high) {
    public Knob {
        if (!(low < high) || !Double.isFinite(high - low)) {
            throw new IllegalArgumentException("the range of " + path + " must go from a lower number to a higher one");
        }
    }
}
