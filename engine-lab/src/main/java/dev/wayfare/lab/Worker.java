package dev.wayfare.lab;

import dev.wayfare.api.Engine;
import java.util.HashMap;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Plays the batches that a {@link Dispatch} sends: see {@link Lab#worker}. */
final class Worker implements UnaryOperator<byte[]> {
    /** An engine with some fields set, and how many batches are playing on it. */
    private static final class Variant {
        final Engine engine;
        int users;

        Variant(Engine engine) {
            this.engine = engine;
        }
    }

    private final Lab lab;
    private final @Nullable Engine other;
    private final String signature;
    private final Map<Map<String, String>, Variant> variants = new HashMap<>();

    Worker(Lab lab, @Nullable Engine other) {
        this.lab = lab;
        this.other = other;
        signature = lab.signature(other);
    }

    @Override
    public byte[] apply(byte[] task) {
        Batch batch = Batch.read(Wire.reading(task));
        if (!batch.lab().equals(signature)) {
            throw new IllegalStateException(
                    "a worker has other mods, options or another bot than the lab that sent it games");
        }
        if (other != null) {
            return play(lab.comparing(other), batch);
        }

        if (batch.set().isEmpty()) {
            return play(lab.auditing(batch.traced()), batch);
        }
        Variant variant = take(batch.set());
        try {
            return play(lab.on(variant.engine).auditing(batch.traced()), batch);
        } finally {
            synchronized (this) {
                variant.users--;
            }
        }
    }

    /** The last one stays loaded, since the next batch most often has the same fields. */
    private synchronized Variant take(Map<String, String> set) {
        Variant wanted = variants.computeIfAbsent(set, unused -> new Variant(lab.engine.withSet(set)));
        wanted.users++;
        variants.values().stream().filter(variant -> variant.users == 0).forEach(idle -> idle.engine.close());
        variants.values().removeIf(variant -> variant.users == 0);
        return wanted;
    }

    private <R> byte[] play(Work<R> work, Batch batch) {
        R result = work.play(
                new Seeds(batch.first(), batch.runs(), lab.seeds.threads(), games -> {}, () -> false), batch.origin());
        return Wire.write(wire -> {
            batch.pass(wire);
            work.pass().accept(result, wire);
        });
    }
}
