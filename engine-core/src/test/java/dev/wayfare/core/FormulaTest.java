package dev.wayfare.core;

import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wayfare.api.Game;
import dev.wayfare.api.Inspector;
import dev.wayfare.api.Problem;
import dev.wayfare.api.Stat;
import dev.wayfare.core.json.Mistake;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FormulaTest extends Fixture {
    private void effects(String... effects) {
        String list = Arrays.stream(effects).map(effect -> "'" + effect + "'").collect(Collectors.joining(", "));
        content("base", "scripts", "{'s': {'on': 'start', 'do': [" + list + "]}}");
    }

    @BeforeEach
    void addScripts() {
        scripts();
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            7 / 2; 3.5
            1 + 2 * 3 - 4; 3
            x - 3 - 2; 5
            -x % 3; -1
            2 * -(x + 1); -22
            .5 + 1e2; 100.5
            (x > 5) + lit + true; 2
            x > 5 && !lit || false ? 1 : 2; 1
            not x > 5 or lit ? 1 : x == 10 ? 2 : 3; 2
            x > 1 AND True; 1
            `a` == `a` && `a` != `b`; 1
            min(x, 3, 7) + max(1, 2); 5
            clamp(x, 0, 4) + abs(-1); 5
            floor(-1.5) + ceil(1.2); 0
            round(2.5) + round(-2.5); 1
            sqrt(16) + pow(2, 10); 1028
            roll(3, 3) + ticks(); 3
            lit && 1 / 0 > 0; 0
            """)
    void aFormulaGivesItsResult(String formula, double expected) {
        effects("y = " + formula);
        assertThat(get(game(), "y")).isEqualTo(expected);
    }

    @Test
    void effectsRunInOrderWithTheirLocals() {
        effects("let n = x / 4", "x += n", "x *= 2", "if x > 20: lit = true", "if !lit: x = 0", "y -= n");
        Game game = game();
        assertThat(List.of(get(game, "x"), get(game, "lit"), get(game, "y"))).containsExactly(26.0, 1.0, -2.5);
    }

    @Test
    void aWriteIsRoundedHalfUpAndClamped() {
        content("base", "stats", "{'a': {'min': 0}, 'b': {'max': 3}, 'c': {}}");
        effects("a = -4", "b = 9", "c = -2.5");
        Game game = game();
        assertThat(List.of(get(game, "a"), get(game, "b"), get(game, "c"))).containsExactly(0.0, 3.0, -2.0);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            x = lt; no stat or value is named "lt". Did you mean "lit"?
            x = mni(1, 2); Did you mean "min"?
            x = min(1); min() takes 2 or more arguments, but has 1
            lit = 3; expected true or false here, but this is a number
            if x: x = 1; Compare it
            if x = 1: x = 2; To compare, write ==
            x = 0,5; A fraction is written with a dot
            x = 1 < x < 3; cannot be chained
            x = `a` + 1; this is an id in quotes
            end(‘won’); curly quote
            x = (1; expected ")", but the formula ends
            x = 2 ^ 3; pow
            x; expected one of = += -= *=
            lit += 1; is a flag
            if lit: let n = 1; a let cannot depend on an if
            open(`nowhere`); no page is named "nowhere"
            x = event.town; no field in scope here is named "event.town"
            """)
    void aMistakeIsFoundAtLoadAndExplained(String effect, String message) {
        effects(effect);
        assertThat(onlyProblem().message()).contains(message);
    }

    @Test
    void aMistakePointsIntoTheFormula() {
        content("base", "scripts", "{\n  'é': {'on': 'tick',\n    'do': ['x -= lti ? 1 : 0']}}");
        assertThat(onlyProblem()).hasToString("""
                error: base, content/scripts.json:3:18: no stat or value is named "lti". Did you mean "lit"?
                    "do": ["x -= lti ? 1 : 0"]}}
                                 ^^^""");
    }

    @Test
    void onlyAnEffectMayRoll() {
        content("base", "values", "{'luck': 'roll(1, 6)'}");
        assertThat(onlyProblem().message()).contains("only an effect may call roll()");
    }

    @Test
    void theLimitsAreNamed() {
        effects("x = " + "(".repeat(65) + "1" + ")".repeat(65), "x = " + "1+".repeat(2000) + "1");
        assertThat(problems())
                .map(Problem::message)
                .satisfiesExactly(
                        first -> assertThat(first).contains("nested more than 64"),
                        second -> assertThat(second).contains("4,000 characters"));
    }

    @Test
    void theLongestSumWorks() {
        effects("y = " + "x+".repeat(1997) + "x");
        assertThat(get(game(), "y")).isEqualTo(19_980);
    }

    @ParameterizedTest
    @ValueSource(strings = {"y = 1 / 0", "y = x % (x - 10)", "y = sqrt(-x)", "y = pow(x, 400)", "y = 1e308 * x"})
    void aResultThatIsNotFiniteIsAFaultWithItsPlace(String effect) {
        effects(effect);
        Problem fault = game().fault().orElseThrow();
        assertThat(fault.message()).contains("not a finite number");
        assertThat(List.of(fault.mod(), fault.file(), fault.line())).containsExactly("base", "content/scripts.json", 1);
    }

    @Test
    void aPluginAddsFunctionsAndVerbs() {
        record Twice(double n) {}
        record Bump(String stat, @Nullable Integer by) {}
        builder.plugin("words", setup -> {
            setup.function("twice", Twice.class, Double.class, (view, twice) -> 2 * twice.n());
            setup.verb(
                    "bump",
                    Bump.class,
                    (world, bump) -> world.add(Stat.named(bump.stat()), requireNonNullElse(bump.by(), 1)));
        });
        effects("y = twice(x)", "bump(`x`)", "bump(`x`, 5)");
        Game game = game();
        assertThat(List.of(get(game, "y"), get(game, "x"))).containsExactly(20.0, 16.0);
    }

    @Test
    void anyTextEndsInAResultOrALocatedError() {
        String[] parts = "x|lit|y|1|0.5|1e9|`a`|(|)|+|-|*|/|%|<|==|&&|!|not |?|:|,|min(|roll(|=|+=|if |let |.|é|“| "
                .split("\\|", -1);
        SplittableRandom random = new SplittableRandom(20);
        effects(Stream.generate(() -> (random.nextBoolean() ? "y = " : "")
                        + random.ints(random.nextInt(8), 0, parts.length)
                                .mapToObj(i -> parts[i])
                                .collect(Collectors.joining()))
                .limit(3000)
                .toArray(String[]::new));
        assertThat(problems()).hasSizeBetween(1000, 2999).allMatch(problem -> problem.column() != null);
    }

    /** A formula that is sound, most of the time. */
    private static String grown(SplittableRandom random, int depth) {
        String[] leaves = {"x", "y", "lit", "0", "1e308", "-3.5", "ticks()", "true"};
        String[] forms = {
            "(A + B)",
            "A * B",
            "A / B",
            "A % B",
            "(A < B)",
            "(A == B && lit)",
            "pow(A, B)",
            "sqrt(A)",
            "-A",
            "(A > 0 ? A : B)",
            "clamp(A, B, x)",
            "round(A)"
        };
        return depth == 0
                ? leaves[random.nextInt(leaves.length)]
                : forms[random.nextInt(forms.length)]
                        .replace("A", grown(random, random.nextInt(depth)))
                        .replace("B", grown(random, depth - 1));
    }

    @Test
    void aFormulaWithAnyCharactersChangedGivesANumberOrPointsAtItsMistake() {
        Game game = game();
        Inspector inspector = game.engine().inspector();
        SplittableRandom random = new SplittableRandom(21);
        int results = 0;
        for (int i = 0; i < 30_000; i++) {
            StringBuilder source = new StringBuilder(grown(random, random.nextInt(6)));
            for (int changes = random.nextInt(3); changes > 0; changes--) {
                int at = random.nextInt(source.length());
                char typed = (char) random.nextInt(random.nextInt(4) == 0 ? 0x10000 : 128);
                source.replace(
                        at, at + random.nextInt(2), String.valueOf(typed).repeat(random.nextInt(50) == 0 ? 1500 : 1));
            }
            try {
                assertThat(inspector.formula(source.toString()).applyAsDouble(game.view()))
                        .as("%s", source)
                        .isFinite();
                results++;
            } catch (IllegalArgumentException e) {
                assertThat(e).as("%s", source).hasCauseInstanceOf(Mistake.class).hasMessageContaining("^");
            }
        }
        assertThat(results).isBetween(5000, 25_000);
    }
}
