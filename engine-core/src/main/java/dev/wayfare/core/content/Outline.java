package dev.wayfare.core.content;

import dev.wayfare.api.Condition;
import dev.wayfare.api.Data;
import dev.wayfare.api.Field;
import dev.wayfare.api.Formula;
import dev.wayfare.api.Page;
import dev.wayfare.api.WorldState;
import dev.wayfare.core.json.Spelling;
import dev.wayfare.core.world.Rulebook;
import dev.wayfare.core.world.StatSlot;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What tools may want to know of the content that was loaded. A game itself needs none of it. */
public final class Outline {
    /** An entry of {@code milestones.json}. */
    public record Milestone(
            @Field(fallback = "false") Condition when,
            @Field(fallback = "\"ticks()\"") Formula measure,
            @Nullable Formula by) {}

    /** The engine's entry {@code lookahead} in {@code rules.json}. */
    public record Lookahead(
            Formula goal,
            @Field(fallback = "0") int ticks,
            @Field(fallback = "4") int tries) {
        public Lookahead {
            if (ticks < 0 || tries < 1 || tries > 1000) {
                throw new IllegalArgumentException("\"ticks\" cannot be below 0, and \"tries\" is from 1 to 1000");
            }
        }
    }

    /** The record that each kind is read as, and that of each entry in {@code rules.json}. */
    final Map<String, Class<?>> kinds = new TreeMap<>();

    final Map<String, Class<?>> rules = new TreeMap<>();

    /** By {@code kind/id}: the records that plugins were given, and each entry's own {@code when}. */
    final Map<String, Record> records = new LinkedHashMap<>();

    final Map<String, LinkedCondition> conditions = new HashMap<>();
    final Map<Class<?>, Rulebook.Owned<BiConsumer<WorldState, Record>>> firings = new HashMap<>();
    final Map<String, Set<String>> ids = new TreeMap<>();

    public Map<String, Milestone> milestones = Map.of();
    public @Nullable Lookahead lookahead;

    /** Its goal as it is written, so that one bot can play on any engine. */
    public String goal = "";

    /** The ids that the verb {@code end} is given. */
    public final Set<String> endings = new TreeSet<>();

    public final List<StatSlot> shown = new ArrayList<>();

    private final Rulebook rulebook;

    Outline(Rulebook rulebook) {
        this.rulebook = rulebook;
    }

    /** The {@code kind/id} of everything that can come up in a game. */
    public List<String> entries() {
        return Stream.concat(
                        records.keySet().stream(),
                        ids.getOrDefault(Pages.KIND, Set.of()).stream().map(id -> Site.entry(Pages.KIND, id)))
                .toList();
    }

    /** Whether an entry is neither removed nor dormant. */
    public boolean plays(String kind, String id) {
        return ids.getOrDefault(kind, Set.of()).contains(id);
    }

    /** The choices that content writes, by page. */
    public Map<String, List<String>> choices() {
        Map<String, List<String>> choices = new TreeMap<>();
        rulebook.pages.forEach((id, page) -> choices.put(id, ((Page) page).choices()));
        return choices;
    }

    /** The clauses of an entry's {@code when}, as they are written. */
    public List<String> clauses(String entry) {
        LinkedCondition condition = conditions.get(known(entry));
        return condition == null ? List.of() : condition.texts();
    }

    /** A probe for an entry's {@code when}, if it has one. */
    public @Nullable Probe probe(String entry, Consumer<BitSet> listener) {
        LinkedCondition condition = conditions.get(entry);
        return condition == null ? null : new Probe(condition, listener);
    }

    /** How to make an entry take effect now, and the mod to do that as. */
    public Rulebook.Owned<Consumer<WorldState>> firing(String entry) {
        Record record = records.get(known(entry));
        if (record == null) {
            Rulebook.PageBuilder page = rulebook.pages.get(entry.substring(Pages.KIND.length() + 1));
            if (page == null || !page.accepts(Data.EMPTY)) {
                throw new IllegalArgumentException(entry + " needs names from what opens it. Fire that instead");
            }
            return new Rulebook.Owned<>(rulebook.setting, world -> ((Page) page).open(world, Data.EMPTY));
        }
        Rulebook.Owned<BiConsumer<WorldState, Record>> firing = firings.get(record.getClass());
        if (firing == null) {
            throw new IllegalArgumentException("the plugin that reads " + entry + " has no way to fire it");
        }
        return new Rulebook.Owned<>(firing.mod(), world -> {
            world.cite(record);
            firing.code().accept(world, record);
        });
    }

    private String known(String entry) {
        if (!records.containsKey(entry) && !entries().contains(entry)) {
            throw new IllegalArgumentException("nothing that can come up is named " + Spelling.quote(entry) + "."
                    + (entry.contains("/") ? Spelling.suggest(entry, entries()) : " Write it as KIND/ID."));
        }
        return entry;
    }
}
