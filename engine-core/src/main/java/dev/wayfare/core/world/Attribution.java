package dev.wayfare.core.world;

import dev.wayfare.api.Change;
import dev.wayfare.core.json.Spot;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Whose code a world is running, so that a fault, a tracer and a watchdog can each name the mod. A {@link World} extends
 * this rather than holding one, since nearly every step of a tick touches it.
 */
public abstract class Attribution {
    private static final int OPERATIONS = 5_000_000;
    private static final int DEPTH = 64;

    public final Rulebook rules;

    /** The mod whose code is running. A failure leaves it as it was, which is how the mod gets named. */
    public int mod;

    /** The mod whose formula or effect has called that one, or -1. */
    int caller = -1;

    public @Nullable Consumer<Change> tracer;

    /** False if the tracer wants only stats, entries and rolls, which spares turning records into data. */
    public boolean detailed = true;

    /** While there is a tracer, the content behind what is being done. */
    public @Nullable Place place;

    /** What a tool has set to watch a condition. */
    public @Nullable Probe probe;

    // A watchdog reads these from its own thread. It looks many times, so a late value does no harm.
    private long calls;
    private boolean busy;
    private ModCalls.@Nullable Activity activity;

    /** The work that collections have taken in this step or look, and how deep that is nested just now. */
    private int operations;

    private int depth;

    Attribution(Rulebook rules) {
        this.rules = rules;
    }

    /** Notes that this thread is about to run mods' code on this world. */
    @SuppressWarnings("ReferenceEquality")
    final void enter() {
        if (activity == null || activity.world != this || activity.thread != Thread.currentThread()) {
            activity = rules.calls.here();
            activity.world = this;
        }
        calls++;
        busy = true;
        operations = 0;
    }

    final void leave() {
        busy = false;
    }

    /** Whether the engine is stepping or drawing it. */
    public final boolean isBusy() {
        return busy;
    }

    /** Runs mods' code that only looks, between steps. */
    final <T> T looking(Supplier<T> code) {
        enter();
        try {
            return code.get();
        } finally {
            leave();
        }
    }

    /** Counts work on collections, and past the limit throws a mistake at the formula that asks for it. */
    public final void spend(int cost, Spot formula) {
        operations += cost;
        if (operations > OPERATIONS) {
            throw formula.mistake("one step takes more than 5,000,000 operations on collections, which is the limit");
        }
    }

    /** The work that has been counted in this step or look. */
    public final int spent() {
        return operations;
    }

    /** Does such work, some levels deeper. Between steps it has a count of its own. */
    public final <T> T labour(int cost, int levels, Spot formula, Supplier<T> work) {
        if (!busy) {
            return looking(() -> labour(cost, levels, formula, work));
        }
        spend(cost, formula);
        if (depth + levels > DEPTH) {
            throw formula.mistake("this leads back to itself, or is nested deeper than the limit");
        }
        depth += levels;
        try {
            return work.get();
        } finally {
            depth -= levels;
        }
    }

    final ModCalls.@Nullable Call callOn(ModCalls.Activity thread) {
        return busy && thread.equals(activity) ? new ModCalls.Call(rules.mods.get(mod), this, calls) : null;
    }

    /** Hands over to a mod's code. */
    public final void run(int next) {
        mod = next;
        calls++;
        if (tracer != null) {
            place = null;
            detail(Change.RUNS, true);
        }
    }

    final boolean tracesDetails() {
        return tracer != null && detailed;
    }

    final void detail(String part, Object value) {
        if (tracesDetails()) {
            trace(part, value);
        }
    }

    void trace(String part, Object value) {
        if (tracer != null) {
            tracer.accept(new Change(rules.mods.get(mod), part, value, place == null ? null : place.origin()));
        }
    }

    /** Tells the tracer that an entry comes up. */
    public void cite(@Nullable Place entry) {
        if (tracer != null && entry != null) {
            place = entry;
            trace(Change.CITED, entry.entry());
        }
    }
}
