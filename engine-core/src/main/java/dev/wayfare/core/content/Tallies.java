package dev.wayfare.core.content;

import static java.util.Objects.requireNonNull;

import dev.wayfare.api.Page;
import dev.wayfare.core.world.Rulebook;
import dev.wayfare.core.world.StatSlot;
import dev.wayfare.core.world.World;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The counters of one page: how often it has opened, and how often each choice was taken. Only what some formula or {@code once}
 * asks about is counted, so a game that asks nothing saves and hashes nothing.
 */
public final class Tallies {
    /** The tables that the counters are saved in, as the setting's. Their keys are a page's path, and that with a choice's id. */
    public static final List<String> TABLES = List.of("(seen)", "(chosen)");

    private final String path;
    private final Map<String, StatSlot> chosen = new HashMap<>();
    private @Nullable StatSlot seen;

    Tallies(String page) {
        path = page.contains("/") ? page : Site.entry(Pages.KIND, page);
    }

    /** Starts to count a choice, or with null the page. */
    StatSlot start(@Nullable String choice, Rulebook rules) {
        String setting = rules.mods.get(rules.setting);
        StatSlot counter = rules.counters.of(
                setting,
                setting + "/" + TABLES.get(choice == null ? 0 : 1),
                choice == null ? path : path + "/" + choice,
                rules.stats.size());
        if (choice == null) {
            seen = counter;
        } else {
            chosen.put(choice, counter);
        }
        return counter;
    }

    /** The counter of a choice, or with null of the page, if that is counted. */
    public static Optional<StatSlot> of(Page page, @Nullable String choice) {
        Tallies tallies = ((LinkedPage) page).tallies;
        return Optional.ofNullable(choice == null ? tallies.seen : tallies.chosen.get(choice));
    }

    void opened(World world) {
        if (seen != null) {
            world.add(seen, 1);
        }
    }

    void taken(World world, String choice) {
        StatSlot counter = chosen.isEmpty() ? null : chosen.get(choice);
        if (counter != null) {
            world.add(counter, 1);
        }
    }

    boolean wasTaken(World world, String choice) {
        return world.is(requireNonNull(chosen.get(choice)));
    }
}
