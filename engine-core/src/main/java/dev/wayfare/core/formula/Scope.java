package dev.wayfare.core.formula;

import dev.wayfare.api.Data;
import dev.wayfare.api.internal.RecordShape;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The names, beyond stats and values, that a formula can see: locals, and what its plugin or its opener gives it.
 * They are held by their full paths, such as {@code event.player}.
 *
 * <p>A page or a value is compiled once, in the scope of its first user. It notes in {@code needs} the names that it
 * took from there, and every other user is checked to supply them too.
 */
public record Scope(Map<String, Type> own, Map<String, Type> inherited, Map<String, Type> needs) {
    public static final Scope EMPTY = new Scope(Map.of(), Map.of(), Map.of());

    /** A name's type, or null if it is not in scope. */
    public @Nullable Type use(String path) {
        Type type = own.get(path);
        if (type == null) {
            type = inherited.get(path);
            if (type != null) {
                needs.put(path, type);
            }
        }
        return type;
    }

    /** The same, for one who may not use it. */
    public @Nullable Type peek(String path) {
        return own.getOrDefault(path, inherited.get(path));
    }

    public Map<String, Type> visible() {
        Map<String, Type> all = new HashMap<>(inherited);
        all.putAll(own);
        return all;
    }

    public Scope with(String name, Type type) {
        return with(Map.of(name, type));
    }

    /** Adds a record's components, each behind the prefix. */
    public Scope with(String prefix, Class<?> record) {
        return with(namesOf(prefix, record, Set.of()));
    }

    public Scope with(Map<String, Type> names) {
        Map<String, Type> more = new HashMap<>(own);
        more.putAll(names);
        return new Scope(more, inherited, needs);
    }

    private static Map<String, Type> namesOf(String prefix, Class<?> record, Set<Class<?>> within) {
        Set<Class<?>> enclosing = new HashSet<>(within);
        Map<String, Type> names = new HashMap<>();
        if (enclosing.add(record)) {
            for (RecordShape.Part part : RecordShape.of(record).parts()) {
                Type type = Type.of(part.type().raw());
                if (type != null) {
                    names.put(prefix + part.name(), type);
                }
                if (type == Type.GROUP && RecordShape.exists(part.type().raw())) {
                    names.putAll(namesOf(prefix + part.name() + ".", part.type().raw(), enclosing));
                }
            }
        }
        return names;
    }

    /** Follows a path's steps through data. */
    public static @Nullable Object find(Data data, String[] steps) {
        Object found = data;
        for (String step : steps) {
            found = found instanceof Data group ? group.get(step) : null;
        }
        return found;
    }
}
