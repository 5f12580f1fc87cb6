package dev.wayfare.core.save;

import dev.wayfare.api.Data;
import dev.wayfare.api.Engine;
import dev.wayfare.api.Input;
import dev.wayfare.api.Profile;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The body of a replay. It starts from a seed, a profile and options, or else from a save.
 *
 * @param without the mods that were left out on purpose
 * @param set the fields that were set on top of all mods
 * @param parts the names that {@code checks} refers to by number
 * @param checks for each step, from 0 for the start: {@code NUMBER=MARK} for each part that it changed
 * @param failing the step that faulted at the end, if one did
 */
public record ReplayFile(
        String setting,
        List<SavedMod> mods,
        List<String> without,
        @Nullable Map<String, String> set,
        long seed,
        @Nullable Profile profile,
        @Nullable Data options,
        @Nullable SaveFile start,
        List<Move> inputs,
        long ticks,
        String hash,
        @Nullable Move failing,
        @Nullable String fault,
        List<String> parts,
        List<String> checks) {

    /** An input, or going on without a mod, when the count of ticks was {@code tick}. With none, a tick. */
    public record Move(
            long tick,
            Input.@Nullable Answer answer,
            Input.@Nullable Act act,
            Input.@Nullable Clock clock,
            @Nullable String without) {
        public static Move of(long tick, @Nullable Input input) {
            return new Move(
                    tick,
                    input instanceof Input.Answer a ? a : null,
                    input instanceof Input.Act a ? a : null,
                    input instanceof Input.Clock c ? c : null,
                    null);
        }

        public @Nullable Input input() {
            return answer != null ? answer : act != null ? act : clock;
        }
    }

    public ReplayFile {
        if (seed < 0 || seed >= Engine.SEEDS) {
            throw new IllegalArgumentException("its seed is out of range");
        }
        for (String check : checks) {
            changes(check, parts);
        }
    }

    static Map<String, String> changes(String check, List<String> parts) {
        Map<String, String> changes = new HashMap<>();
        for (String item : check.isEmpty() ? new String[0] : check.split(" ", -1)) {
            String[] halves = item.split("=", 2);
            if (halves.length < 2 || !halves[0].matches("\\d{1,9}") || Integer.parseInt(halves[0]) >= parts.size()) {
                throw new IllegalArgumentException("a check names no part");
            }
            changes.put(parts.get(Integer.parseInt(halves[0])), halves[1]);
        }
        return changes;
    }
}
