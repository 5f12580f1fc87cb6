package dev.wayfare.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Frame;
import dev.wayfare.api.Data;
import dev.wayfare.api.Engine;
import dev.wayfare.api.Game;
import dev.wayfare.api.Span;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** An author's own jar in a page, against the same jar on a JVM. */
class ExportJarsIT extends ExportBrowsing {
    private static final String LOG_AS_MARKUP =
            "lines => lines.map((line) => line.innerHTML.replaceAll('&nbsp;', '\\u00a0')).reverse()";

    private Lamp start() throws IOException {
        Lamp lamp = Lamp.in(work).probing();
        openFromDisk(lamp.export("page"));
        newGame();
        return lamp;
    }

    private List<String> logOfThePage(String action) {
        game.click("[data-choice=" + action + "]");
        game.waitForSelector(".log li", new Frame.WaitForSelectorOptions().setTimeout(180_000));
        return logOfThePage();
    }

    private List<String> logOfThePage() {
        return ((List<?>) game.locator(".log .text").evaluateAll(LOG_AS_MARKUP))
                .stream().map(String::valueOf).toList();
    }

    private static List<String> logOfTheJvm(Lamp lamp, String action, String language) {
        try (Engine engine = lamp.load()) {
            Game played = engine.newGame(1);
            assertThat(played.act(action, Data.EMPTY).done())
                    .as("%s", played.fault())
                    .isTrue();
            return played.view().logAfter(0).stream()
                    .map(line -> engine.spans(line.text(), Locale.forLanguageTag(language)).stream()
                            .map(ExportJarsIT::markup)
                            .collect(Collectors.joining()))
                    .toList();
        }
    }

    private static String markup(Span span) {
        String words = span.words().replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
        String slanted = span.italic() ? "<em>" + words + "</em>" : words;
        return span.bold() ? "<strong>" + slanted + "</strong>" : slanted;
    }

    @Test
    void mathsRoundingAndPatternsAgreeOnAMillionArguments() throws IOException {
        Lamp lamp = start();

        String[] theirs = logOfThePage("digests").get(0).split(" ", -1);
        String[] ours = logOfTheJvm(lamp, "digests", "en").get(0).split(" ", -1);

        assertThat(ours).hasSize(78);
        assertThat(theirs).hasSameSizeAs(ours);
        assertThat(List.of(theirs).stream().filter(digest -> !List.of(ours).contains(digest)))
                .as("those that differ")
                .isEmpty();
    }

    @Test
    void pluralsNumbersAndEmphasisAreWrittenAlikeInEnglishAndRussian() throws IOException {
        Lamp lamp = start();

        assertThat(logOfThePage("texts"))
                .containsExactlyElementsOf(logOfTheJvm(lamp, "texts", "en"))
                .anyMatch(line -> line.contains("22 cans; you and 21 others; 22nd; their <strong>bold"));

        game.selectOption(".language", "ru");
        awaitWords("22 банки");
        assertThat(logOfThePage()).containsExactlyElementsOf(logOfTheJvm(lamp, "texts", "ru"));
    }

    @Test
    void aMethodForTheJvmOnlyIsLeftOut() throws IOException {
        Lamp lamp = start();

        assertThat(logOfThePage("where")).containsExactly("in a page");
        assertThat(logOfTheJvm(lamp, "where", "en")).containsExactly("on a JVM");
    }

    @Test
    void aFaultIsUndoneAndNamedAndItsReplayEndsTheSameWayOnTheJvm() throws IOException {
        Lamp lamp = start();

        game.click("[data-choice=spill]");

        assertThat(game.textContent("[role=alertdialog]")).contains("probe", "IllegalStateException", "the can leaks");
        assertThat(game.textContent("[data-stat=oil] .amount")).isEqualTo("40");
        Path replay = downloadBy("[role=alertdialog] a[href$='/replay']", "fault.json");
        try (Engine engine = lamp.load()) {
            assertThat(engine.replay(replay, any -> {})
                            .game()
                            .fault()
                            .orElseThrow()
                            .toString())
                    .contains("probe", "the can leaks");
        }
        // The fault is also logged, for the jar's author.
        errors.removeIf(error -> error.contains("the can leaks"));
    }

    @Test
    void aJarThatUsesWhatABrowserLacksIsRefusedWithItsNameAndTheCall() throws IOException {
        wayfare.write("mods/bare/mod.json", """
                {"id": "bare", "version": "1.0.0", "setting": true, "plugins": ["shell"]}""");
        new Jar(work, "shell").plugin("Shell", """
                        public void init(Setup setup) {}
                        public void update(WorldState world) { world.log(Text.verbatim(new ProcessBuilder("a").command().get(0)), Tone.GOOD); }""").writeTo(work.resolve("mods/shell.jar"));

        Installation.Result refused = new Exports(work).attempt("bare", "page");

        assertThat(refused.status()).isNotZero();
        assertThat(refused.out() + refused.err())
                .contains("error: shell", "Shell.update uses java.lang.ProcessBuilder", "@JvmOnly");
        assertThat(work.resolve("page")).doesNotExist();
    }
}
