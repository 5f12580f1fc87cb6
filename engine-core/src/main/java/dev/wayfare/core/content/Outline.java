package dev.wayfare.core.content;

import dev.wayfare.api.Phrase;
import dev.wayfare.api.ToolContent;
import dev.wayfare.api.WorldState;
import dev.wayfare.core.formula.Symbols;
import dev.wayfare.core.world.Rulebook;
import dev.wayfare.core.world.StatSlot;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.BiConsumer;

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

    public final Options options = new Options();

    /** By kind, the records whose fields other plugins have added to it. */
    public final Map<String, List<Class<?>>> extensions = new TreeMap<>();

    public final List<StatSlot> shown = new ArrayList<>();

    /** What to call each stat and value that a player may be told of. */
    final Map<String, Phrase> labels = new HashMap<>();

    public Outline(Rulebook rulebook) {
        this.rulebook = rulebook;
    }
}
