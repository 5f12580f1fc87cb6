package dev.wayfare.plugins.yarn;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wayfare.api.Engine;
import dev.wayfare.api.Game;
import dev.wayfare.api.Problem;
import dev.wayfare.api.ProblemException;
import dev.wayfare.lab.Trial;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MistakesTest extends Staged {
    private static final List<String> PIECES = List.of(
            "<<",
            ">>",
            "{",
            "}",
            "[",
            "]",
            "/]",
            "[/",
            "\"",
            "'",
            "\\",
            "#",
            "$",
            "(",
            ")",
            "->",
            "=>",
            "\n",
            "\n    ",
            "\n===\n",
            "\n---\n",
            "//",
            ":",
            ".",
            " ",
            "%",
            "é",
            "😀",
            "\0",
            "<<else>>",
            "<<endif>>",
            "<<once>>",
            "<<return>>",
            "$money",
            "dice(2)",
            "1e999",
            "title: Start\n",
            "when: ",
            "#line:a",
            "#shadow:a",
            "#chance:",
            "[plural value=",
            " + \"x\"");
    private static final String SOUND = """
        title: Start
        weight: 2
        when: $money >= 5
        heading: The gate
        ---
        <<enum Mood>>
        <<case Calm = "c">>
        <<endenum>>
        <<declare $mood = Mood.Calm>>
        <<declare $rich = $money > dice(40)>>
        Keeper: [b]You[/b] have [plural value={$money} one="% coin" other="% coins"/]. #line:a
        => Wind. <<once if $rich>>
        => Rain.
        -> Pay <<if $money >= 20 and $mood == .Calm>>
            <<set $money -= min(20, 3)>>
            <<detour Aside>>
        -> Sneak #chance:0.5
            <<if not succeeded()>>
                <<do money -= 1>>
            <<endif>>
        ===
        title: Aside
        ---
        <<shake {$money} hard>>
        {format("{0}", visited("Start"))}
        ===
        """;

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '`', textBlock = """
        You have {$mony}.; $mony; Did you mean "money"?
        <<jump Strat>>; Strat; Did you mean "Start"?
        {flor(2) + 1}; flor; Did you mean "floor"?
        <<do mony -= 1>>; mony; Did you mean "money"?
        `-> Try #chance:mony`; mony; Did you mean "money"?
        <<set $money = "a lot">>; "a lot"; expected a number
        Hello <<if $money>>; $money; Compare it
        Hello <<if $money = 3>>; =; To compare, write ==
        <<set money = 3>>; money; such as $name
        {$money + “x”}; “; straight double quotes
        <<if true>>; if; needs <<endif>>
        <<endif>>; endif; no open <<if>>
        {dice(1, 2)}; dice(1, 2); takes 1 argument
        <<declare $a = $a + 1>>; $a; cycle
        Look in C:\\new; \\; for a plain one
        <<else if true>>; else; "elseif" as one word
        <<end if>>; end; "endif" as one word
        [select value="{$money}x" other="%"/]; {$money}x; one expression
        """)
    void anErrorPointsAtItsCause(String line, String cause, String message) {
        Problem error = stage.body(line).problems().stream()
                .filter(Problem::isError)
                .findFirst()
                .orElseThrow();
        assertThat(error.toString())
                .contains("content/story.yarn:3:", message)
                .contains("\n    " + line + "\n    " + " ".repeat(line.indexOf(cause)) + "^".repeat(cause.length()));
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '`', textBlock = """
        He rote [sic] it.; [sic]; nothing closes
        `A [color=#f00]hat[/color]`; [; no markup
        <<give $money>>; $money; Write {$money}
        `Rain. #chance:0.5`; chance:0.5; for an option
        `-> Go #log:good`; log:good; for a line
        """)
    void whatWouldQuietlyDoSomethingElseGetsAWarning(String line, String cause, String message) {
        assertThat(stage.body(line).problems())
                .noneMatch(Problem::isError)
                .anySatisfy(problem -> assertThat(problem.toString())
                        .contains(
                                message,
                                line + "\n    " + " ".repeat(line.indexOf(cause)) + "^".repeat(cause.length())));
    }

    @Test
    void aMisspeltTrackingGetsAWarning() {
        assertThat(stage.script("title: Start\ntracking: nevr\n---\n===").problems())
                .anyMatch(problem -> problem.message().contains("always or never"));
    }

    @Test
    void groupsThatAskWhetherEachOtherHasContentAreRefused() {
        String node = "title: %s\nwhen: not has_any_content(\"%s\")\n---\n===\n";
        assertThat(stage.script(node.formatted("A", "B") + node.formatted("B", "A"))
                        .problems())
                .filteredOn(Problem::isError)
                .hasSize(2)
                .allMatch(problem -> problem.message().contains("this very"));
    }

    @Test
    void aScriptAsEditorsSaveItIsTheSameGame() {
        String clean = new Trial(stage.script(SOUND).engine().newGame(1))
                .tick(1)
                .choose("pay")
                .game()
                .hash();
        for (String saved : List.of(
                "\uFEFF" + SOUND.replace("\n", "\r\n"),
                SOUND.replace("    ", "\t"),
                SOUND.replace("\n", " \n").strip(),
                SOUND.replace("    ", "\u00A0\u00A0").replace(": ", ":\u00A0"))) {
            assertThat(new Trial(stage.script(saved).engine().newGame(1))
                            .tick(1)
                            .choose("pay")
                            .game()
                            .hash())
                    .isEqualTo(clean);
        }
    }

    @Test
    void whatIsNestedWithoutEndIsRefused() {
        for (String body : List.of(
                "{" + "(".repeat(50_000),
                "{" + "1 + ".repeat(50_000) + "1}",
                "<<if true>>\n".repeat(50_000),
                "{" + "!".repeat(50_000))) {
            assertThat(stage.body(body).problems())
                    .anyMatch(problem -> problem.isError()
                            && problem.line() != null
                            && problem.message().matches(".*(limit|at most).*"));
        }
    }

    @Test
    void aMangledScriptPlaysOrGivesALocatedError() {
        Random random = new Random(21);
        int played = 0;
        int runs = Integer.getInteger("fuzz", 600);
        for (int run = 0; run < runs; run++) {
            StringBuilder text = new StringBuilder(SOUND);
            for (int edits = 1 + random.nextInt(3); edits > 0; edits--) {
                int at = random.nextInt(text.length());
                text.replace(
                        at,
                        at + random.nextInt(2) * random.nextInt(8),
                        random.nextInt(4) == 0 ? "" : PIECES.get(random.nextInt(PIECES.size())));
            }
            stage.script(new String(text.toString().getBytes(UTF_8), UTF_8));
            List<Problem> problems = new ArrayList<>();
            try (Engine engine = stage.engine()) {
                Game game = engine.newGame(run);
                for (int step = 0; step < 20 && game.fault().isEmpty(); step++) {
                    game.prompt()
                            .ifPresentOrElse(
                                    prompt -> {
                                        game.render(prompt.text(), Locale.ENGLISH);
                                        List<String> open = new Trial(game).openChoices();
                                        game.choose(prompt, open.get(random.nextInt(open.size())));
                                    },
                                    game::tick);
                }
                game.fault().ifPresent(problems::add);
                played++;
            } catch (ProblemException refused) {
                problems.addAll(refused.problems());
            }
            assertThat(problems)
                    .as("%s", text)
                    .allMatch(problem ->
                            problem.line() != null && !problem.toString().matches("(?s).*(Exception|yarn_).*"));
        }
        assertThat(played).isBetween(runs / 20, runs - runs / 20);
    }
}
