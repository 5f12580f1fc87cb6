package dev.wayfare.core.mods;

import dev.wayfare.core.json.Spelling;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Which of the selected mods take the place of others. */
final class Replacements {
    /** For each mod that is replaced, the one that plays instead. */
    final Map<String, String> byReplaced = new HashMap<>();

    private final List<Found> order;

    Replacements(List<Found> order) {
        this.order = order;
    }

    /** The first mod that cannot replace what it says. If there is none, {@link #byReplaced} is complete. */
    Optional<Map.Entry<String, Verdict>> firstObjection() {
        for (Found mod : order) {
            for (String id : mod.descriptor().replaces) {
                Optional<String> objection =
                        order.stream().anyMatch(other -> other.id().equals(id)) ? objection(mod, id) : Optional.empty();
                if (objection.isPresent()) {
                    return Optional.of(Map.entry(
                            mod.id(),
                            Verdict.rejected(
                                    mod.descriptor().spot,
                                    "it cannot replace " + Spelling.quote(id) + ": " + objection.get())));
                }
            }
        }
        return Optional.empty();
    }

    private Optional<String> objection(Found mod, String id) {
        String earlier = byReplaced.putIfAbsent(id, mod.id());
        if (earlier != null) {
            return Optional.of(earlier + " does that already. Remove one of the two");
        } else if (id.equals(mod.id())
                || byReplaced.containsValue(id)
                || order.stream().anyMatch(other -> other.id().equals(id) && other.descriptor().setting)) {
            return Optional.of("that is a setting, or itself in the place of a mod");
        }
        return order.stream()
                .filter(other -> other.descriptor().requires.containsKey(id))
                .findFirst()
                .map(other -> other.id() + " requires that");
    }
}
