package dev.wayfare.lab;

import dev.wayfare.api.Engine;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Audits of one setting with different numbers set, whose games count as one piece of work. */
final class Series {
    private final Lab lab;
    private final Engine engine;
    private final Seeds seeds;
    private final @Nullable Dispatch dispatch;
    private long games;

    Series(Lab lab) {
        this.lab = lab;
        engine = lab.engine;
        seeds = lab.seeds;
        dispatch = lab.dispatch(null).orElse(null);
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
        Map<String, String> fields = Axis.written(set);
        List<Seeds> ranges = seeds.range(first, runs)
                .reporting(done -> seeds.progress().accept(games + done))
                .cut(parts);
        List<Audit> audits = new ArrayList<>();
        try (Engine changed = engine.withSet(fields)) {
            Work<Audit> work = lab.on(changed).auditing(false);
            List<Audit> played = dispatch == null ? List.of() : dispatch.play(work, fields, ranges);
            for (int part = 0; part < parts && (part == 0 || !isStopped()); part++) {
                Seeds range = ranges.get(part);
                Audit audit = dispatch == null ? work.play(range, range.first()) : played.get(part);
                games += audit.runs();
                audits.add(lab.covering(audit, range));
                seeds.progress().accept(games);
            }
        }
        return audits;
    }
}
