package dev.wayfare.browser;

import dev.wayfare.api.internal.RecordShape;
import org.jspecify.annotations.Nullable;

/** What reflection would tell. This class is written anew for each page: see {@code build.Tables}. */
final class Compiled {
    private Compiled() {}

    /** The number of a record class, or -1. */
    static native int record(String name);

    static native RecordShape.Part[] parts(int record);

    static native @Nullable Object read(int record, int part, Record from);

    static native Record build(int record, @Nullable Object[] parts);

    /** Null if no extension has that name. */
    static native CompiledClasses.@Nullable Known extension(String name);

    static native Object create(int extension);
}
