package dev.wayfare.core.game;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import dev.wayfare.api.Engine;
import dev.wayfare.api.Inspector;
import dev.wayfare.api.Mod;
import dev.wayfare.core.json.JsonReader;
import dev.wayfare.core.json.Mistake;
import dev.wayfare.core.json.Source;
import dev.wayfare.core.json.Spelling;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Writes fields that are named by their paths as the files of an add-on. */
public final class Patch {
    /** What an error in such an add-on is put down to. */
    public static final String MOD = "set";

    private static final String RULES = "rules";

    /** An entry, as it is today, and the way to one of its fields. */
    private record Target(String kind, String id, @Nullable Object today, List<String> steps) {}

    private final Inspector inspector;
    private final Map<String, Map<String, @Nullable Object>> kinds = new TreeMap<>();

    public Patch(Inspector inspector) {
        this.inspector = inspector;
    }

    /** See {@link Inspector#addOn}. */
    public Map<String, String> files(String id, Engine engine, Map<String, String> fields) {
        fields.forEach(this::set);
        Map<String, Object> after = new LinkedHashMap<>();
        engine.mods().stream()
                .filter(mod -> mod.status() == Mod.Status.ACTIVE && !mod.id().equals(id))
                .forEach(mod -> after.put(mod.id(), "*"));
        String setting = engine.setting().id();
        after.remove(setting);
        Map<String, Object> descriptor = new LinkedHashMap<>();
        descriptor.put("id", id);
        descriptor.put("version", "1.0.0");
        descriptor.put("requires", Map.of(setting, "*"));
        descriptor.put("optional", after);
        Map<String, String> files = new TreeMap<>(Map.of("mod.json", json(descriptor, "")));
        kinds.forEach((kind, entries) -> files.put("content/" + kind + ".json", json(entries, "")));
        files.replaceAll((path, text) -> text + "\n");
        return files;
    }

    /** See {@link Inspector#number}. */
    public OptionalDouble number(String path) {
        Target target = find(path);
        Object found = target.today();
        for (String step : target.kind().equals("values") && target.steps().isEmpty()
                ? List.of("terms", "base", "add")
                : target.steps()) {
            found = within(found, step);
        }
        return found instanceof Double number
                ? OptionalDouble.of(number)
                : found instanceof String text && value(text) instanceof Double number
                        ? OptionalDouble.of(number)
                        : OptionalDouble.empty();
    }

    /** An id may have slashes of its own. A plugin's rules need not be written anywhere yet. */
    private Target find(String path) {
        List<String> steps = List.of(path.split("/", -1));
        if (steps.size() < 2 || steps.contains("")) {
            throw new IllegalArgumentException(
                    Spelling.quote(path) + " is no path. Write KIND/ID/FIELD, as in stats/hp/start");
        }
        String kind = steps.get(0).toLowerCase(Locale.ROOT);
        List<String> ids = ids(kind);
        for (int end = steps.size(); end >= 2; end--) {
            String id = String.join("/", steps.subList(1, end));
            if (ids.contains(id)) {
                return new Target(kind, id, inspector.entry(kind + "/" + id).json(), steps.subList(end, steps.size()));
            }
        }
        if (!kind.equals(RULES)) {
            throw new IllegalArgumentException("no entry of " + kind + " is named " + Spelling.quote(steps.get(1)) + "."
                    + Spelling.suggest(steps.get(1), ids));
        }
        return new Target(kind, steps.get(1), null, steps.subList(2, steps.size()));
    }

    private List<String> ids(String kind) {
        try {
            return inspector.ids(kind);
        } catch (IllegalArgumentException unwritten) {
            if (kind.equals(RULES)) {
                return List.of();
            }
            throw unwritten;
        }
    }

    private void set(String path, String written) {
        Target target = find(path);
        Map<String, @Nullable Object> entries = kinds.computeIfAbsent(target.kind(), unused -> new LinkedHashMap<>());
        entries.put(target.id(), put(entries.get(target.id()), target.today(), target.steps(), value(written), path));
    }

    /** A patch with one more field. A patch cannot name an item, so it has a whole copy of any list on the way. */
    private static @Nullable Object put(
            @Nullable Object patch, @Nullable Object today, List<String> steps, @Nullable Object value, String path) {
        if (steps.isEmpty()) {
            return value;
        }
        String step = steps.get(0);
        List<String> rest = steps.subList(1, steps.size());
        if ((patch != null ? patch : today) instanceof List<?> items) {
            if (within(items, step) == null) {
                throw new IllegalArgumentException("in " + path + ", " + Spelling.quote(step)
                        + " stands for an item of a list, so it is from 0 to " + (items.size() - 1));
            }
            List<@Nullable Object> copy = new ArrayList<>(items);
            copy.set(Integer.parseInt(step), put(within(items, step), null, rest, value, path));
            return copy;
        }
        Map<Object, @Nullable Object> members =
                new LinkedHashMap<>(patch instanceof Map<?, ?> earlier ? earlier : Map.of());
        members.put(step, put(members.get(step), within(today, step), rest, value, path));
        return members;
    }

    private static @Nullable Object within(@Nullable Object json, String step) {
        return json instanceof Map<?, ?> members
                ? members.get(step)
                : json instanceof List<?> items && step.matches("\\d{1,9}") && Integer.parseInt(step) < items.size()
                        ? items.get(Integer.parseInt(step))
                        : null;
    }

    /** JSON, or else a formula or a word as it stands. */
    private static @Nullable Object value(String written) {
        try {
            return JsonReader.read(new Source(MOD, "", written)).plain();
        } catch (Mistake noJson) {
            return written;
        }
    }

    private static String json(@Nullable Object value, String indent) {
        if (value instanceof Map<?, ?> members && !members.isEmpty()) {
            return members.entrySet().stream()
                    .map(member ->
                            indent + "  " + json(member.getKey(), "") + ": " + json(member.getValue(), indent + "  "))
                    .collect(Collectors.joining(",\n", "{\n", "\n" + indent + "}"));
        } else if (value instanceof List<?> items) {
            return items.stream().map(item -> json(item, indent)).collect(Collectors.joining(", ", "[", "]"));
        } else if (value instanceof String text) {
            return '"' + new String(JsonStringEncoder.getInstance().quoteAsString(text)) + '"';
        }
        return value instanceof Double number
                ? BigDecimal.valueOf(number).stripTrailingZeros().toPlainString()
                : String.valueOf(value);
    }
}
