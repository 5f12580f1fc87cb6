package dev.wayfare.lab;

import dev.wayfare.api.Engine;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Audits of one setting with different numbers set, whose games count as one piece of work. */
final class Series {
    private final Lab lab;
    private final Engine engine;
    private final Seeds seeds;
    private long games;

    Series(Lab lab, Engine engine, Seeds seeds) {
        this.lab = lab;
        this.engine = engine;
        this.seeds = seeds;
    }

    Engine engine() {
        return engine;
    }

    Seeds seeds() {
        return seeds;
    }

    long games() {
        return games;
    }

    boolean isStopped() {
        return seeds.stopped().getAsBoolean();
    }

    /** Plays a range of seeds, in so many parts of about one size. */
    List<Audit> audits(Map<String, Double> set, long first, long runs, int parts) {
        List<Audit> audits = new ArrayList<>();
        try (Engine changed = engine.withSet(Axis.written(set))) {
            Lab there = lab.on(changed);
            for (int part = 0; part < parts && (part == 0 || !isStopped()); part++) {
                long from = runs * part / parts;
                Audit audit = there.seeds(first + from, runs * (part + 1) / parts - from)
                        .progress(done -> seeds.progress().accept(games + done))
                        .audit();
                games += audit.runs();
                audits.add(audit);
                seeds.progress().accept(games);
            }
        }
        return audits;
    }
}
