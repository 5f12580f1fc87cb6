package dev.wayfare.core;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wayfare.api.Engine;
import dev.wayfare.api.Game;
import dev.wayfare.api.Panel;
import dev.wayfare.api.Problem;
import dev.wayfare.api.Text;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class ContentTest extends Fixture {
    private static final String CLEAN = "{\n\"x\": {\"start\": 12, \"label\": \"Еда\"}\n}";

    static Stream<byte[]> filesAsPeopleSaveThem() {
        return Stream.of(
                ("\uFEFF" + CLEAN).getBytes(StandardCharsets.UTF_8),
                ("\uFEFF" + CLEAN).getBytes(StandardCharsets.UTF_16LE),
                CLEAN.getBytes(StandardCharsets.UTF_16),
                CLEAN.replace("\n", "\r\n").getBytes(StandardCharsets.UTF_8),
                ("// note\n" + CLEAN.replace("12", "12.0 /* a dozen */").replace("}\n", ",},\n"))
                        .getBytes(StandardCharsets.UTF_8));
    }

    @ParameterizedTest
    @MethodSource("filesAsPeopleSaveThem")
    void aFileAsPeopleSaveItGivesTheSameGame(byte[] file) throws IOException {
        Files.delete(folder.resolve("base/content/stats.json"));
        bytes("base/content/Stats.JSON", file);
        Game game = game();
        Panel.Row row = ((Panel.Stats) game.panels(1).get("stats")).rows().get(0);
        assertThat(say(game, row.label()) + " " + row.amount().total()).isEqualTo("Еда 12.0");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '~', textBlock = """
            {'x': {'start': 1 'min': 0}}; 1:19: a comma is missing
            {'x': {“start”: 1}}; 1:8: this is a curly quote
            {'x': {}, 'x': {}}; 1:11: duplicate key
            {'x': {'start': True}}; in lower case
            {'x': {'start': 1}; ends too soon
            ~ ~; the file is empty
            []; expected one object keyed by id
            {'x': {'strat': 1}}; 1:8: no field is named "strat". Did you mean "start"?
            {'x': {'start': '1', 'min': 0}}; For a number, leave out the quotes
            {'x': {'start': 0.5}}; add "fraction": true
            {'x': {'start': 1, 'min': 2}}; is not between
            {'my-x': {}}; formulas could not use the name
            {'x': {'label': 'A {'}}; placeholder in this text is malformed
            {'x': {'label': '{z}'}}; no stat or value is named "z"
            """)
    void aBrokenFileNamesItsCause(String json, String message) {
        content("base", "stats", json);
        assertThat(onlyProblem().toString())
                .startsWith("error: base, content/stats.json:")
                .contains(message);
    }

    @Test
    void aLegacyEncodingIsNamedWithItsLine() {
        bytes("base/content/stats.json", CLEAN.getBytes(Charset.forName("windows-1251")));
        assertThat(onlyProblem().toString()).contains("stats.json:2:", "Save the file as UTF-8");
    }

    @Test
    void aFilePastALimitIsRefusedByIt() {
        bytes("base/content/values.json", new byte[(16 << 20) + 1]);
        content("base", "dialogs", "{'a':".repeat(66) + "1" + "}".repeat(66));
        assertThat(problems())
                .map(Problem::message)
                .anyMatch(m -> m.contains("16 MB"))
                .anyMatch(m -> m.contains("64 deep"));
    }

    @Test
    void whatWouldTakeForEverOrOverflowTheStackIsRefused() {
        content(
                "base",
                "values",
                IntStream.range(1, 40)
                        .mapToObj(i -> "'v%d': 'v%d + v%<d'".formatted(i, i - 1))
                        .collect(Collectors.joining(", ", "{'v0': 'ticks()', ", "}")));
        content("base", "stats", "{'x': {'label': '" + "{x, select, other {".repeat(3000) + "}}".repeat(3000) + "'}}");
        assertThat(problems())
                .map(Problem::message)
                .satisfiesExactly(
                        m -> assertThat(m).contains("nested more than 64"),
                        m -> assertThat(m).contains("100,000 operations"));
    }

    @Test
    void aFileThatIsNotReadBecauseOfItsNameOrPlaceIsPointedOut() {
        addOn("lost");
        file("lost/content/stats.json.txt", "{}");
        file("lost/values.json", "{}");
        assertThat(engine().problems()).map(Problem::file).containsExactly("content/stats.json.txt", "values.json");
    }

    @Test
    void aKindMayHaveCapitals() {
        record Gate(int n) {}
        List<Gate> gates = new ArrayList<>();
        builder.plugin(
                "gates",
                setup -> gates.addAll(setup.content("tollGates", Gate.class).values()));
        content("base", "tollGates", "{'a': {'n': 1}}");
        game();
        assertThat(gates).containsExactly(new Gate(1));
    }

    @Test
    void everyProblemIsReportedAtOnceAndOnlyOnce() {
        scripts();
        content("base", "values", "{'a': 'nope > 1', 'b': 'a ? 1 : 2', 'c': 'd', 'd': 'c'}");
        content("base", "dialogs", "{'p': ");
        content("base", "scripts", "{'s': {'on': 'tick', 'do': ['open(`p`)', 'x += b'], 'txt': ''}}");
        content("base", "scirpts", "{}");
        assertThat(problems())
                .map(Problem::message)
                .satisfiesExactly(
                        m -> assertThat(m).contains("ends too soon"),
                        m -> assertThat(m).contains("kind \"scirpts\". Did you mean \"scripts\"?"),
                        m -> assertThat(m).contains("Did you mean \"text\"?"),
                        m -> assertThat(m).contains("\"nope\""),
                        m -> assertThat(m).contains("cycle: c -> d -> c"));
    }

    @Test
    void whatWouldOnlyFailInPlayIsAWarning() {
        scripts();
        content("base", "dialogs", "{'p': {'text': 'T', 'image': 'none.svg', 'choices': {'ok': {'text': 'OK'}}}}");
        content("base", "scripts", "{'s': {'on': 'tock'}}");
        assertThat(engine().problems())
                .noneMatch(Problem::isError)
                .map(Problem::message)
                .satisfiesExactly(
                        m -> assertThat(m).contains("unreachable"),
                        m -> assertThat(m).contains("none.svg"),
                        m -> assertThat(m).contains("nothing emits the event \"tock\". Did you mean \"tick\"?"));
    }

    @Test
    void aLaterModPatchesRemovesAndPlacesEntries() {
        scripts();
        content("base", "scripts", """
                {'b': {'on': 'start', 'text': 'B'}, 'a': {'on': 'start', 'text': 'A'}, 'c': {'on': 'start', 'text': 'C'}}""");
        addOn("patch");
        content("patch", "scripts", """
                {'a': {'text': 'A2'}, 'c': null, 'd': {'on': 'start', 'text': 'D', 'before': 'b'}, 'e': {'on': 'start', 'text': 'E', 'after': 'b'}}""");
        assertThat(log(game())).containsExactly("D", "B", "E", "A2");
    }

    @Test
    void twoAddOnsThatSetOneFieldAreBothNamed() {
        addOn("first");
        addOn("second");
        content("first", "stats", "{'x': {'start': 1}}");
        content("second", "stats", "{'x': {'start': 2}}");
        assertThat(onlyProblem().toString()).startsWith("warning").contains("first", "second");
        assertThat(get(engine().newGame(1), "x")).isEqualTo(2);
        mod("second", "'requires': {'base': '*', 'first': '*'}");
        assertThat(problems()).isEmpty();
    }

    @Test
    void aRememberedValueFollowsItsStats() {
        scripts();
        content("base", "values", "{'double': '2 * x', 'more': 'double + 1'}");
        content("base", "scripts", "{'s': {'on': 'tick', 'do': ['y += more', 'x += 1']}}");
        Game game = game();
        game.tick();
        game.tick();
        assertThat(get(game, "y")).isEqualTo(21 + 23);
    }

    @Test
    void aLinkOutOfAModIsNotFollowed() throws IOException {
        addOn("nosy");
        file("secret.json", "{'x': {'start': 99}}");
        Files.createDirectories(folder.resolve("nosy/content"));
        Files.createSymbolicLink(folder.resolve("nosy/content/stats.json"), folder.resolve("secret.json"));
        assertThat(onlyProblem().toString()).contains("nosy", "out of the mod");
    }

    @Test
    void aFolderOffersPicturesButNoScripts() {
        file("base/assets/a.svg", "<svg/>");
        file("base/assets/a.js", "alert(1)");
        Engine engine = engine();
        assertThat(engine.asset("a.svg")).isPresent();
        assertThat(Stream.of("a.js", "../mod.json").map(engine::asset)).allMatch(Optional::isEmpty);
    }

    @Test
    void aLoggedLineReadsInAnyLanguageAndHoldsNoControlCharacters() {
        scripts();
        content("base", "scripts", "{'s': {'on': 'start', 'text': '\\u001b[2J{x} days'}}");
        file("base/lang/ru.json", "{'scripts.s.text': '{x, plural, one {# день} few {# дня} other {# дней}}'}");
        Game game = game();
        Text line = game.view().logAfter(0).get(0).text();
        assertThat(game.render(line, Locale.forLanguageTag("ru-RU"))).isEqualTo("10 дней");
        assertThat(game.render(line, Locale.FRENCH)).isEqualTo(" [2J10 days");
    }
}
