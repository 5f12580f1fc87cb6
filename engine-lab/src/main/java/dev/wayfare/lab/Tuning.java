package dev.wayfare.lab;

import java.util.List;
import java.util.Map;

/**
 * The numbers that a search has found: see {@link Lab#tune}.
 *
 * @param set by path
 * @param games how many were played in all
 * @param confirmed false if the lab was stopped. The targets then have what the search last saw, and no interval
 * @param outcomes of the games on the fresh seeds
 */
public record Tuning(
        Map<String, Double> set,
        List<Target> targets,
        long games,
        boolean confirmed,
        Outcomes outcomes,
        List<Table> tables,
        String html) {
    /**
     * What a figure came to on seeds that the search never played, with its 95% interval.
     *
     * @param met whether it is within 1% of what was wanted, or within one and a half times the interval's reach
     */
    public record Target(String name, double wanted, double got, double low, double high, boolean met) {}

    /** Whether every target is met. */
    public boolean succeeded() {
        return confirmed && targets.stream().allMatch(Target::met);
    }

    /** The numbers as {@link Engine#withSet} and {@link Inspector#addOn} take them. */
    public Map<String, String> fields() {
        return Axis.written(set);
    }
}
