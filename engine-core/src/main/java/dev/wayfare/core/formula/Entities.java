package dev.wayfare.core.formula;

import dev.wayfare.api.Data;
import dev.wayfare.core.json.Cause;
import dev.wayfare.core.json.Mistake;
import dev.wayfare.core.json.Spot;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A collection as formulas see it: its entries in id order, and what can be read of each. */
public final class Entities {
    /** What an entry's own formulas call it. */
    public static final String SELF = "it";

    /** What stands for no entry. */
    public static final String NONE = "";

    public final String id;
    public final List<String> ids;

    /** The ids, and {@link #NONE}. */
    public final Set<String> admitted = new HashSet<>(Set.of(NONE));

    public final Type entry;
    public final Type list;
    public final Map<String, Column> columns = new LinkedHashMap<>();

    /** Set if its declaration has a mistake, so that those who use it are not blamed too. */
    public boolean broken;

    private final Map<String, Integer> places = new HashMap<>();

    public Entities(String id, Set<String> entries) {
        this.id = id;
        ids = entries.stream().sorted().toList();
        ids.forEach(each -> places.put(each, places.size()));
        admitted.addAll(ids);
        entry = new Type("an entry of " + id, this);
        list = new Type("a list of entries of " + id, this);
        columns.put("id", new Column.Constants(Type.ID, List.copyOf(ids)));
    }

    /** The names in scope for the formulas of an entry. */
    public static Data self(String entry) {
        return Data.EMPTY.with(SELF, entry);
    }

    /** Whether that is one of its entries, or none. */
    public boolean admits(String other) {
        return admitted.contains(other);
    }

    /** An entry's place among the ids, or a {@link Mistake} at the spot. */
    public int place(String other, Spot use) {
        Integer place = places.get(other);
        if (place != null) {
            return place;
        }
        throw other.equals(NONE)
                ? use.mistake("this is no entry of " + id + " at this moment. Test it first, with != ''")
                : Mistake.unknown(use, Cause.Kind.NO_NAME, "entry of " + id, other, ids);
    }

    Column column(String name, Spot use) {
        Column column = columns.get(name);
        if (column == null) {
            throw Mistake.unknown(
                    use,
                    broken ? Cause.Kind.BROKEN_VALUE : Cause.Kind.NO_NAME,
                    "field, stat or value of " + id,
                    name,
                    columns.keySet());
        }
        return column;
    }
}
