package dev.wayfare.core;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wayfare.api.Engine;
import dev.wayfare.api.Game;
import dev.wayfare.api.LogLine;
import dev.wayfare.api.Text;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A writer's ordinary sentence comes out as written, or else a warning says where it does not. */
class SentencesTest extends Fixture {
    private void write(String text) {
        scripts();
        String json = "{\"s\": {\"on\": \"start\", \"do\": [\"let town = 'last-ferry'\", \"let n = 1\"], \"text\": \""
                + text + "\"}}";
        bytes("base/content/scripts.json", json.getBytes(StandardCharsets.UTF_8));
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '~', textBlock = """
            moins d'{x} jours; moins d'10 jours
            She said '{x} coins'; She said '10 coins'
            '{x}' and l'{town}; '10' and l'last-ferry
            a '{' brace '}' and {x}; a { brace } and 10
            it''s {x}, isn't it; it's 10, isn't it
            '{a b c}' is quoted; {a b c} is quoted
            {n, select, 1 {Ines} other {Bao}}, {n, number}; Ines, 1
            {town, select, last-ferry {by boat} other {on foot}} to {town} - well-met {n}; by boat to last-ferry - well-met 1
            {n, select, 1 {the boys'} other {mine}}; the boys'
            {x, plural, one {d'# an} other {d'# ans, no. '#'1}}; d'10 ans, no. #1
            """)
    void aSentenceComesOutAsWritten(String written, String shown) {
        write(written);
        assertThat(log(game())).containsExactly(shown);
    }

    @Test
    void aFormatThatALocaleCannotHaveShowsThePlainNumber() {
        write("{x}");
        bytes(
                "base/lang/en-150.json",
                "{\"price\": \"{n, number, ::currency/EUR unit-width-full-name}\"}".getBytes(StandardCharsets.UTF_8));
        assertThat(engine().render(Text.of("price", "n", 10), Locale.forLanguageTag("en-150")))
                .isEqualTo("10");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '~', textBlock = """
            {x, number, interger}; Did you mean "integer"?; interger
            {x, plural, once {a} other {b}}; Did you mean "one"?; once
            {x, plural, zero {a} other {b}}; has no form "zero"; zero
            moins d'{xx} jours; no stat or value is named "xx"; xx
            """)
    void whatCannotIsWarnedOfAtItsPlace(String written, String message, String word) throws IOException {
        write(written);
        Engine engine = engine();
        int column =
                Files.readString(folder.resolve("base/content/scripts.json")).indexOf(word) + 1;
        assertThat(Stream.concat(engine.problems().stream(), engine.translationGaps().stream()))
                .singleElement()
                .satisfies(problem -> {
                    assertThat(problem.isError()).isFalse();
                    assertThat(problem.message()).contains(message);
                    assertThat(problem.column()).isEqualTo(column);
                });
    }

    @Test
    void aLanguageMayBeWrittenWithAnUnderscore() {
        mod("base", "'setting': true, 'language': 'ru_RU'");
        write("{x, plural, one {день} many {дней} other {дня}}");
        assertThat(log(game())).containsExactly("дней");
    }

    @ParameterizedTest
    @CsvSource({
        "zh-TW, zh-Hant",
        "zh-HK, zh-Hant",
        "zh, zh-Hans",
        "zh-SG, zh-Hans",
        "pt-BR, pt-BR",
        "pt-PT, pt",
        "pt-AO, pt"
    })
    void aPlayerGetsTheNearestTranslation(String wish, String given) {
        write("Hello");
        Stream.of("zh-Hans", "zh-Hant", "pt", "pt-BR")
                .forEach(code -> file("base/lang/" + code + ".json", "{'scripts.s.text': '" + code + "'}"));
        assertThat(engine().render(Text.of("scripts.s.text"), Locale.forLanguageTag(wish)))
                .isEqualTo(given);
    }

    @Test
    void aWordWhereANumberWasMeantIsShownAsItIs() {
        file("base/lang/en.json", "{'most': 'l`{most, number} of {all, plural, one {one} other {all #}}'}");
        assertThat(engine().render(Text.of("most", "most", "{most}", "all", "{all}"), Locale.ENGLISH))
                .isEqualTo("l'{most} of all {all}");
    }

    @Test
    void aTranslationThatCannotBeReadStopsOnlyItself() {
        write("Hello");
        file("base/lang/de.json", "{'scripts.s.text': 'Hallo' 'x': 'y'}");
        assertThat(onlyProblem().toString())
                .startsWith("warning: base, lang/de.json:1:")
                .contains("comma is missing");
        assertThat(log(engine().newGame(1))).containsExactly("Hello");
    }

    @Test
    void aLineStandsBeforeThoseThatItsEffectsLog() {
        scripts();
        content(
                "base",
                "scripts",
                "{'s': {'on': 'start', 'do': 'open(`ill`)'}, 'd': {'on': 'died', 'text': 'You died'}}");
        content(
                "base",
                "dialogs",
                "{'ill': {'do': ['x -= 3', 'emit(`died`)'], 'outcome': 'Worse: {x}', 'text': '', 'choices': {'ok': {'text': 'OK'}}}}");
        Game game = game();
        assertThat(log(game)).containsExactly("Worse: 7", "You died");
        assertThat(game.view().logAfter(0)).map(LogLine::number).containsExactly(1L, 2L);
    }
}
