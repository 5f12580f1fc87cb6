package dev.wayfare.cli;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import com.google.gson.JsonSerializer;
import dev.wayfare.api.Engine;
import dev.wayfare.api.Problem;
import dev.wayfare.lab.Table;
import java.io.PrintWriter;
import java.io.Writer;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a command has to say: lines for a person, or one JSON object that always has {@code problems}. */
final class Report {
    private static final Gson JSON = new GsonBuilder()
            .serializeNulls()
            .disableHtmlEscaping()
            .registerTypeAdapter(Double.class, (JsonSerializer<Double>) (number, type, context) ->
                    Double.isFinite(number) ? new JsonPrimitive(tidy(number)) : JsonNull.INSTANCE)
            .create();

    private final PrintWriter out;
    private final PrintWriter err;
    private final boolean json;
    private final JsonObject fields = new JsonObject();
    private final Set<Problem> problems = new LinkedHashSet<>();

    Report(PrintWriter out, PrintWriter err, boolean json) {
        this.out = out;
        this.err = err;
        this.json = json;
    }

    /** One that only gathers the problems. */
    static Report silent() {
        PrintWriter nowhere = new PrintWriter(Writer.nullWriter());
        return new Report(nowhere, nowhere, false);
    }

    /** A line for a person. It may hold a mod's text, so control characters are taken out. */
    void line(String text) {
        if (!json) {
            out.println(text.replaceAll("[\\p{Cc}&&[^\\n]]", " "));
        }
    }

    /** A line that is costly to word. */
    void line(Supplier<String> text) {
        if (!json) {
            line(text.get());
        }
    }

    /** Rows for a person, in columns. */
    void table(List<List<String>> rows) {
        Map<Integer, Integer> widths = new HashMap<>();
        rows.forEach(row -> IntStream.range(0, row.size())
                .forEach(i -> widths.merge(i, row.get(i).length(), Math::max)));
        for (List<String> row : rows) {
            line(IntStream.range(0, row.size())
                    .mapToObj(i -> row.get(i)
                            + " ".repeat(widths.getOrDefault(i, 0) - row.get(i).length()))
                    .collect(Collectors.joining("  "))
                    .stripTrailing());
        }
    }

    void tables(List<Table> tables) {
        for (Table table : json ? List.<Table>of() : tables) {
            line("\n" + table.title());
            table(Stream.concat(Stream.of(table.columns()), table.words().stream())
                    .toList());
        }
    }

    /** A member of the JSON object: a record, map, list, string, number, boolean or null. */
    void field(String name, @Nullable Object value) {
        fields.add(name, JSON.toJsonTree(value));
    }

    void problem(Problem problem) {
        if (problems.add(problem) && !json) {
            err.println(problem);
        }
    }

    Set<Problem> problems() {
        return problems;
    }

    void finish() {
        record Row(
                String severity,
                @Nullable String mod,
                @Nullable String file,
                @Nullable Integer line,
                @Nullable Integer column,
                String message) {}
        if (json) {
            field(
                    "problems",
                    problems.stream()
                            .map(p -> new Row(word(p.severity()), p.mod(), p.file(), p.line(), p.column(), p.message()))
                            .toList());
            out.println(JSON.toJson(fields));
        }
    }

    /** A number with a noun, such as "2 errors". */
    static String count(long number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }

    /** A value as JSON on one line, with no ".0" on whole numbers. */
    static JsonElement json(@Nullable Object value) {
        return JSON.toJsonTree(value);
    }

    static String word(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }

    /** A number that JSON shows without ".0" when it is whole. */
    static Number tidy(double number) {
        return number == Math.rint(number) && Math.abs(number) < Engine.SEEDS
                ? (Number) (long) number
                : (Number) number;
    }
}
