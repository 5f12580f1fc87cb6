package dev.wayfare.api;

/**
 * One thing that happened within a step: see {@link Game#trace}.
 *
 * @param mod the mod whose code or content did it
 * @param part such as {@code stats.NAME}, {@code slices.MOD/NAME}, {@code dialogs}, {@code timers} or {@code ending}
 * @param value what it became, or what was added to it, as {@link Data} would hold that
 */
public record Change(String mod, String part, Object value) {
    /** The {@code part} that marks a plugin's code taking over. What follows, up to the next, happens within it. */
    public static final String RUNS = "(runs)";
}
