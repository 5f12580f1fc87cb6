package dev.wayfare.plugins.yarn.script;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The enums of all scripts so far. */
final class Enums {
    private final Map<String, Type> types = new TreeMap<>();

    /** Declares one mod's. It may declare again what an earlier mod has. */
    void declare(List<Statement.Enumeration> written) {
        Set<String> own = new HashSet<>();
        for (Statement.Enumeration enumeration : written) {
            Slip.reporting(() -> {
                String name = enumeration.at().text();
                if (!own.add(name) || basic(name) != null) {
                    throw enumeration.at().slip("there is already a type of this name");
                }
                Map<String, Object> cases = cases(enumeration);
                Type raw = Type.of(cases.values().iterator().next());
                // The variables of an earlier mod keep their type.
                Type type = types.merge(
                        name,
                        Type.enumeration(name, raw),
                        (old, given) -> old.raw().is(raw) ? old : given);
                type.cases.clear();
                type.cases.putAll(cases);
            });
        }
    }

    private static Map<String, Object> cases(Statement.Enumeration enumeration) {
        if (enumeration.cases().isEmpty()) {
            throw enumeration.at().slip("an enum needs at least one <<case NAME>>");
        }
        boolean numbered = enumeration.cases().get(0).raw() == null;
        Map<String, Object> cases = new LinkedHashMap<>();
        Set<Object> values = new HashSet<>();
        for (Statement.EnumCase each : enumeration.cases()) {
            if (numbered != (each.raw() == null)) {
                throw each.name().slip("either every case of an enum has a value, or none has");
            }
            Object value = each.raw() == null ? (Object) (double) cases.size() : raw(each.raw());
            if (!values.isEmpty()
                    && !Type.of(value).is(Type.of(values.iterator().next()))) {
                throw each.name().slip("an enum's values are all numbers, or all strings");
            } else if (cases.put(each.name().text(), value) != null || !values.add(value)) {
                throw each.name().slip("another case of this enum has the same name or the same value");
            }
        }
        return cases;
    }

    private static Object raw(Expression written) {
        if (written instanceof Expression.Literal literal && !(literal.value() instanceof Boolean)) {
            return literal.value();
        }
        throw written.at().slip("a case's value is a plain number or a string");
    }

    private static @Nullable Type basic(String name) {
        return switch (name.toLowerCase(Locale.ROOT)) {
            case "number" -> Type.NUMBER;
            case "string" -> Type.STRING;
            case "bool" -> Type.BOOL;
            default -> null;
        };
    }

    /** The type of that name, or a {@link Slip}. */
    Type named(At name, Hints hints) {
        Type type = types.getOrDefault(name.text(), basic(name.text()));
        if (type == null) {
            List<String> known = Stream.concat(types.keySet().stream(), Stream.of("number", "string", "bool"))
                    .toList();
            throw name.slip("no enum or type is named " + name.quoted() + "." + hints.meant(name.text(), known));
        }
        return type;
    }

    /** The enums that have a case of that name. */
    List<Type> having(String name) {
        return types.values().stream()
                .filter(type -> type.cases.containsKey(name))
                .toList();
    }
}
