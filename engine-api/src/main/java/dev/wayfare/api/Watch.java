package dev.wayfare.api;

/**
 * Goes through many conditions, of which few hold, without testing those that failed last time and whose stats have not changed.
 *
 * <pre>{@code
 * for (int i = watch.next(world, 0); i >= 0; i = watch.next(world, i + 1)) {
 *     if (conditions.get(i).holds(world)) { ... }
 * }
 * }</pre>
 */
public interface Watch {
    /** The first place from this one on whose condition may hold, or -1. */
    int next(WorldView view, int from);
}
