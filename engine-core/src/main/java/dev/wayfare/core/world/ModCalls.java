package dev.wayfare.core.world;

import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Which call into which mod each thread is in. A thread notes that as it goes, and a watchdog reads it. */
public final class ModCalls {
    /** One call. It is told from any other by who counted it, and its number in that count. */
    public record Call(String mod, Object by, long number) {}

    /** What one thread is doing: a step of a world, or else a call from outside any. */
    static final class Activity {
        final Thread thread = Thread.currentThread();

        @Nullable
        Attribution world;

        private volatile @Nullable Call outside;
        private long count;

        private void begin(@Nullable String mod) {
            outside = mod == null ? null : new Call(mod, this, ++count);
        }
    }

    private final Map<Thread, Activity> threads = new ConcurrentHashMap<>();

    Activity here() {
        Activity activity = threads.get(Thread.currentThread());
        if (activity == null) {
            threads.keySet().removeIf(thread -> !thread.isAlive());
            activity = new Activity();
            threads.put(activity.thread, activity);
        }
        return activity;
    }

    /** Runs a mod's code outside any step. */
    public <T> T into(String mod, Supplier<T> code) {
        return as(mod, code);
    }

    /** Runs work that a mod has asked of the engine. However long that takes, it is not the mod that hangs. */
    public <T> T aside(Supplier<T> work) {
        return as(null, work);
    }

    private <T> T as(@Nullable String mod, Supplier<T> work) {
        Activity activity = here();
        Call outer = activity.outside;
        activity.begin(mod);
        try {
            return work.get();
        } finally {
            activity.begin(outer == null ? null : outer.mod());
        }
    }

    /** The call that each thread is in just now. */
    public Map<Thread, Call> running() {
        Map<Thread, Call> running = new HashMap<>();
        threads.forEach((thread, activity) -> {
            Attribution world = activity.world;
            Call inStep = world == null ? null : world.callOn(activity);
            Call call = inStep != null ? inStep : activity.outside;
            if (call != null) {
                running.put(thread, call);
            }
        });
        return running;
    }
}
