package dev.wayfare.plugins.sheets;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wayfare.api.Engine;
import dev.wayfare.api.Format;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WritingTest {
    private static final List<String> AWKWARD = List.of(
            "", " a", "a\n", "\tx", "\rx", "007", "TRUE", "wahr", "1,000", "1-2", "=1+1", "+a", "-a", "@a", "'=a", "'",
            "''", "'Tis", "null", "[]", "{}", "\"\"", "\" a\"", "\"Hi\"", "#REF!", "#a", "a.b", "0", "id", "$value",
            "$order", "a;b", "a\nb", "Mar 3", "5%");

    private final Shop shop;

    WritingTest(@TempDir Path folder) {
        shop = Shop.in(folder);
    }

    private Map<String, @Nullable Object> readBack(Map<String, @Nullable Object> entries) {
        String csv = new Sheets().content("oddities", entries);
        assertThat(Delimited.read(csv.substring(1), false, "id", new Allowance()).rows().stream()
                        .flatMap(List::stream)
                        .map(Cell::text))
                .noneMatch(cell -> cell.matches("(?s)[=+@-].*") && !cell.matches("-[\\d.]+"));
        return read("csv", csv.getBytes(StandardCharsets.UTF_8));
    }

    /** Content for a plugin that is not installed can hold anything. */
    private Map<String, @Nullable Object> read(String ending, byte[] file) {
        shop.with(
                "mod.json",
                "{\"id\": \"shop\", \"version\": \"1.0.0\", \"setting\": true, \"plugins\": [\"sheets\", \"oddities\"]}");
        try (Engine engine = shop.with("content/oddities." + ending, file).engine()) {
            return engine.inspector().content("oddities");
        }
    }

    /** As a string that shows order and type. */
    private static String plain(@Nullable Object value) {
        if (value instanceof Map<?, ?> members) {
            return members.entrySet().stream()
                            .map(member -> plain(member.getKey()) + ": " + plain(member.getValue()))
                            .toList()
                    + "!";
        } else if (value instanceof List<?> items) {
            return items.stream().map(WritingTest::plain).toList().toString();
        } else if (value instanceof Format.Keyed text) {
            return plain(text.text());
        }
        return value instanceof Format.Untyped open
                ? plain(open.guess())
                : value instanceof String ? "<" + value + ">" : String.valueOf(value);
    }

    private static Map<String, @Nullable Object> awkward(Stream<String> texts) {
        Map<String, @Nullable Object> entries = new LinkedHashMap<>();
        texts.forEach(text -> entries.put(text, Map.of(text, text)));
        return entries;
    }

    @Test
    void anyStringComesBackAsAnIdANameAndAValue() {
        Map<String, @Nullable Object> entries = awkward(AWKWARD.stream());
        assertThat(plain(readBack(entries))).isEqualTo(plain(entries));
    }

    /**
     * The files are what we write of these strings, opened and saved by LibreOffice 7.4 with its detection of dates on:
     * {@code soffice --headless --infilter=CSV:44,34,76,1,,1033,false,true --convert-to xlsx}, and the same to CSV. It
     * keeps no tab or carriage return.
     */
    @ParameterizedTest
    @ValueSource(strings = {"csv", "xlsx"})
    void theyAlsoOutlastASpreadsheet(String ending) {
        assertThat(plain(read(ending, Shop.saved("oddities." + ending))))
                .isEqualTo(plain(awkward(AWKWARD.stream().filter(text -> !text.matches("[\t\r].*")))));
    }

    @Test
    void bareValuesEmptyOnesAndEveryDigitComeBack() {
        Map<String, @Nullable Object> entries = new LinkedHashMap<>();
        Arrays.asList(
                        0.1 + 0.2,
                        1.0 / 3,
                        -1.125,
                        1e21,
                        1e-9,
                        true,
                        "x * 2",
                        Map.of(),
                        List.of(),
                        Map.of("a", Map.of()),
                        Collections.singletonMap("a", null),
                        Map.of("b", List.of(Map.of("x", 1.0), Map.of())))
                .forEach(value -> entries.put("e" + entries.size(), value));
        assertThat(plain(readBack(entries))).isEqualTo(plain(entries));
    }

    @Test
    void eachEntryKeepsItsOwnOrderOfChoices() {
        Map<String, @Nullable Object> entries = new LinkedHashMap<>();
        for (String order : List.of("a b", "b a", "c b 1", "1 a c")) {
            Map<String, Object> choices = new LinkedHashMap<>();
            Arrays.stream(order.split(" ")).forEach(choice -> choices.put(choice, Map.of("text", "x")));
            entries.put(order, Map.of("choices", choices));
        }
        assertThat(plain(readBack(entries))).isEqualTo(plain(entries));
    }

    @Test
    void aListOfOneTypeStaysAListInTheCollections() throws IOException {
        shop.with("content/collections.json", "{\"items\": {\"fields\": {\"parts\": [\"items\"]}}}")
                .with("content/items.csv", "id,parts\na,\"a\nb\"\nb,");
        try (Engine engine = shop.engine()) {
            shop.with(
                    "content/collections.csv",
                    new Sheets().content("collections", engine.inspector().content("collections")));
        }
        Files.delete(shop.folder().resolve("shop/content/collections.json"));
        assertThat(shop.number("count(i in items['a'].parts)")).isEqualTo(2);
    }
}
