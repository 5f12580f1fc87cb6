package dev.wayfare.core.content;

import dev.wayfare.api.Breakdown;
import dev.wayfare.api.Data;
import dev.wayfare.api.Phrase;
import dev.wayfare.api.ToolContent;
import dev.wayfare.api.WorldState;
import dev.wayfare.core.formula.Entities;
import dev.wayfare.core.formula.Symbols;
import dev.wayfare.core.json.Cause;
import dev.wayfare.core.json.Mistake;
import dev.wayfare.core.json.Spelling;
import dev.wayfare.core.json.Spot;
import dev.wayfare.core.world.Rulebook;
import dev.wayfare.core.world.StatSlot;
import dev.wayfare.core.world.World;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.stream.Stream;

/** What the mods have declared, by name. It is filled while loading. Tools read it afterwards, and a game never does. */
public final class Outline {
    public final Rulebook rulebook;

    /** The record that each kind is read as, and that of each entry in {@code rules.json}. */
    public final Map<String, Class<?>> kinds = new TreeMap<>();

    public final Map<String, Class<?>> rules = new TreeMap<>();

    /** By kind, the ids of the entries that are neither removed nor dormant. */
    public final Map<String, Set<String>> ids = new TreeMap<>();

    /** By {@code kind/id}: the records that plugins were given, and each entry's own {@code when}. */
    public final Map<String, Record> records = new LinkedHashMap<>();

    public final Map<String, LinkedCondition> conditions = new HashMap<>();

    /** What was read for tools, by record and then by id: see {@link ToolContent}. */
    public final Map<Class<?>, Map<String, ? extends Record>> forTools = new HashMap<>();

    public final Map<Class<?>, Rulebook.Owned<BiConsumer<WorldState, Record>>> firings = new HashMap<>();
    public final Map<String, Value> values = new HashMap<>();
    public final Map<String, Symbols.Routine> functions = new HashMap<>();
    public final Map<String, Symbols.Routine> verbs = new HashMap<>();

    /** The ids that the verb {@code end} is given, and those that plugins declare. */
    public final Set<String> endings = new TreeSet<>();

    public final Map<String, Entities> collections = new TreeMap<>();

    /** By collection, the fields and stats that its entries may write. */
    public final Map<String, Set<String>> collected = new TreeMap<>();

    public final Options options = new Options();

    /** By kind, the records whose fields other plugins have added to it. */
    public final Map<String, List<Class<?>>> extensions = new TreeMap<>();

    public final List<StatSlot> shown = new ArrayList<>();

    /** What to call each stat and value that a player may be told of. */
    final Map<String, Phrase> labels = new HashMap<>();

    public Outline(Rulebook rulebook) {
        this.rulebook = rulebook;
    }

    /** The collection of that id, or a {@link Mistake} at the spot. */
    Entities collection(String id, Spot use) {
        Entities found = collections.get(id);
        if (found == null) {
            throw Mistake.unknown(use, Cause.Kind.NO_NAME, "collection", id, collections.keySet());
        }
        return found;
    }

    /** See {@link Game#value}. */
    public Breakdown explain(String name, World world) {
        StatSlot stat = rulebook.stats.get(name);
        Value value = values.get(name);
        if (stat != null && stat.wording == null) {
            return Breakdown.of(world.get(stat));
        } else if (value == null || value.code == null || !value.code.type().isNumeric()) {
            List<String> known = Stream.concat(values.keySet().stream(), rulebook.stats.keySet().stream())
                    .filter(other -> !other.equals(name))
                    .toList();
            throw new IllegalArgumentException(
                    "no value or number is named " + Spelling.quote(name) + "." + Spelling.suggest(name, known));
        } else if (!value.scope.needs().isEmpty()) {
            throw new IllegalArgumentException("the value " + name + " needs "
                    + new TreeSet<>(value.scope.needs().keySet()) + " in scope");
        }
        try {
            return value.explain(world, Data.EMPTY);
        } catch (Mistake mistake) {
            throw new IllegalArgumentException(mistake.problem().toString(), mistake);
        }
    }
}
