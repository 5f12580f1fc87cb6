package dev.wayfare.api;

import org.jspecify.annotations.Nullable;

/**
 * One thing that happened within a step: see {@link Game#trace}. It is reported as it happens, and never saved.
 *
 * @param mod the mod whose code or content did it
 * @param part such as {@code stats.NAME}, {@code slices.MOD/NAME}, {@code dialogs}, {@code timers} or {@code ending}
 * @param value what it became, or what was added to it, as {@link Data} would hold that
 * @param origin the content behind it, or null if a plugin's code did it by itself
 */
public record Change(
        String mod, String part, Object value, @Nullable Origin origin) {
    /** The {@code part} that marks a plugin's code taking over. What follows, up to the next, happens within it. */
    public static final String RUNS = "(runs)";

    /** The {@code part} for an entry that comes up. The value is its {@code KIND/ID}. */
    public static final String CITED = "(cited)";

    /** The {@code part} for the roll of a choice that showed its odds. The value has {@code odds} and {@code won}. */
    public static final String ROLLED = "(rolled)";

    /** A place in content: the {@code KIND/ID} of an entry, and the mod, file and line of one part of it. */
    public record Origin(String mod, String entry, String file, int line) {}
}
