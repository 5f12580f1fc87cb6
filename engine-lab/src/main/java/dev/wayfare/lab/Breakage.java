package dev.wayfare.lab;

import dev.wayfare.api.Problem;
import org.jspecify.annotations.Nullable;

/**
 * One thing that an update does to the saves of an older version.
 *
 * @param subject the stat, slice, page, event or entry, or for a fault its place
 * @param problem a warning if the player loses nothing for certain, or if no bot got there and the save was staged
 * @param renames what likely mends it, as a member of {@code mod.json}, or null
 * @param save the JSON of a save of the older version that shows it
 * @param replay for a fault, the JSON of a replay of the step that fails under today's version, and otherwise null
 */
public record Breakage(
        Kind kind,
        String subject,
        Problem problem,
        @Nullable String renames,
        String save,
        @Nullable String replay) {
    /** What happens to the save. */
    public enum Kind {
        /** It does not load at all. */
        REFUSED,
        /** A stat is dropped or overwritten. */
        STAT,
        /** A slice, or a part of one, is dropped. */
        SLICE,
        /** A number is changed to fit its stat. */
        LIMIT,
        /** A stat no longer outlives a game. */
        PROFILE,
        /** A page that was open is closed. */
        PAGE,
        /** A scheduled event reaches nobody. */
        TIMER,
        /** The game faults as it is played on. */
        FAULT,
        /** A slice names an entry that is gone. */
        ENTRY,
        /** A mod no longer plays, so its state lies dormant. */
        MOD
    }
}
