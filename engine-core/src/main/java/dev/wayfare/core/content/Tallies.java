package dev.wayfare.core.content;

import static java.util.Objects.requireNonNull;

import dev.wayfare.api.Page;
import dev.wayfare.core.formula.Entities;
import dev.wayfare.core.world.Rulebook;
import dev.wayfare.core.world.StatSlot;
import dev.wayfare.core.world.World;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BinaryOperator;
import java.util.function.UnaryOperator;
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

    /** For each choice that is counted for each entry, their collection. */
    private final Map<String, String> collections = new HashMap<>();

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

    /** Starts to count a choice for each entry of a collection. */
    void startForEach(String choice, Entities collection, Rulebook rules) {
        collections.put(choice, collection.id);
        collection.ids.forEach(entry -> start(choice + "/" + entry, rules));
    }

    /**
     * What becomes of each key in the {@link #TABLES} when entries are renamed.
     *
     * @param renamed given a collection and an entry's old id, its present one
     */
    public static UnaryOperator<String> following(Rulebook rules, BinaryOperator<String> renamed) {
        Map<String, String> byPrefix = new HashMap<>();
        for (Rulebook.PageBuilder page : rules.pages.values()) {
            Tallies tallies = ((LinkedPage) page).tallies;
            tallies.collections.forEach((choice, of) -> byPrefix.put(tallies.path + "/" + choice + "/", of));
        }
        return key -> {
            String prefix = key.substring(0, key.lastIndexOf('/') + 1);
            String collection = byPrefix.get(prefix);
            return collection == null ? key : prefix + renamed.apply(collection, key.substring(prefix.length()));
        };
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
