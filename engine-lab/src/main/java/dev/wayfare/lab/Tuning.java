package dev.wayfare.lab;

import dev.wayfare.api.Engine;
import dev.wayfare.api.Inspector;
import java.util.List;
import java.util.Map;

/** The numbers that a search has found: see {@link Lab#tune}. */
public final class Tuning {
    /**
     * What a figure came to on seeds that the search never played, with its 95% interval.
     *
     * @param met whether it is within 1% of what was wanted, or within one and a half times the interval's reach
     */
    public record Target(String name, double wanted, double got, double low, double high, boolean met) {}

    private final Map<String, Double> set;
    private final List<Target> targets;
    private final long games;
    private final boolean confirmed;
    private final Outcomes outcomes;
    private final List<Table> tables;
    private final String html;

    Tuning(
            Map<String, Double> set,
            List<Target> targets,
            long games,
            boolean confirmed,
            Outcomes outcomes,
            List<Table> tables,
            String html) {
        this.set = set;
        this.targets = targets;
        this.games = games;
        this.confirmed = confirmed;
        this.outcomes = outcomes;
        this.tables = tables;
        this.html = html;
    }

    /** The numbers, by path. */
    public Map<String, Double> set() {
        return set;
    }

    public List<Target> targets() {
        return targets;
    }

    /** How many were played in all. */
    public long games() {
        return games;
    }

    /** False if the lab was stopped. The targets then have what the search last saw, and no interval. */
    public boolean confirmed() {
        return confirmed;
    }

    /** Those of the games on the fresh seeds. */
    public Outcomes outcomes() {
        return outcomes;
    }

    public List<Table> tables() {
        return tables;
    }

    /** One self-contained page. */
    public String html() {
        return html;
    }

    /** Whether every target is met. */
    public boolean succeeded() {
        return confirmed && targets.stream().allMatch(Target::met);
    }

    /** The numbers as {@link Engine#withSet} and {@link Inspector#addOn} take them. */
    public Map<String, String> fields() {
        return Axis.written(set);
    }
}
