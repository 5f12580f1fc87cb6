package dev.wayfare.api;

import java.util.function.Supplier;

/**
 * The mod that wrote a record, as a component of a content record. It is no field: it is filled in, as an id is. With it a
 * plugin that interprets content draws and fails as that content's effects do.
 */
public interface Author {
    /** Works something out as that mod, and so on its random stream. */
    <T> T acting(WorldState world, Supplier<T> work);

    /** What to throw for a fault that names that mod, and points to where the record is written. */
    RuntimeException fault(String message);
}
