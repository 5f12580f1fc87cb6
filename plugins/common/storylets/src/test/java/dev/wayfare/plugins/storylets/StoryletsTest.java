package dev.wayfare.plugins.storylets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wayfare.api.Engine;
import dev.wayfare.api.LogLine;
import dev.wayfare.lab.Autoplay;
import dev.wayfare.lab.Inquiry;
import dev.wayfare.lab.Lab;
import dev.wayfare.lab.RandomBot;
import dev.wayfare.lab.Rig;
import dev.wayfare.lab.Trial;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StoryletsTest {
    private static final String OK = "'choices': {'ok': {'text': 'OK'}}";

    private final Rig rig = Rig.plugins("storylets").content("stats", "{'x': {}}");

    @AfterEach
    void close() {
        rig.close();
    }

    private Trial start(String rules, String storylets) {
        return rig.content("rules", "{'storylets': {" + rules + "}}")
                .content("storylets", "{" + storylets + "}")
                .start(1);
    }

    /** Storylets that are only logged, each as its own id. */
    private static String told(String... idsAndFields) {
        return Arrays.stream(idsAndFields)
                .map(entry -> entry.split(" ", 2))
                .map(parts ->
                        "'%s': {'text': '%s', %s}".formatted(parts[0], parts[0], parts.length > 1 ? parts[1] : ""))
                .collect(Collectors.joining(", "));
    }

    @Test
    void theHighestPriorityComesFirstWithTiesByIdAndThenThePool() {
        Trial game = start(
                "",
                told(
                        "pool",
                        "b 'priority': 1, 'once': true",
                        "a 'priority': 1, 'once': true",
                        "main 'priority': 5, 'once': true",
                        "never 'priority': 9, 'when': 'x > 0'"));
        assertThat(game.tick(5).log()).containsExactly("main", "a", "b", "pool", "pool");
    }

    @Test
    void theChanceHoldsBackThePoolButNotAPriority() {
        assertThat(start("'chance': 'x'", told("pool", "main 'priority': 1, 'once': true"))
                        .tick(9)
                        .set("x", 1)
                        .tick(1)
                        .log())
                .containsExactly("main", "pool");
    }

    @Test
    void aCooldownRunsOutAfterSoManyTicks() {
        Trial game = start("", told("a 'cooldown': 3")).tick(8);
        assertThat(game.game().view().logAfter(0)).map(LogLine::tick).containsExactly(1L, 4L, 7L);
    }

    @Test
    void weightOnlyMakesLikelier() {
        Trial game = start(
                "'recent': 0",
                told("a 'weight': 3, 'do': 'x += 1'", "b", "c 'weight': 99, 'when': false, 'do': 'x = -9999'"));
        assertThat(game.tick(4000).get("x")).isBetween(2900.0, 3100.0);
    }

    @Test
    void theRecentAndTheirScenesAreLeftOut() {
        List<String> log = start("'recent': 2", told("a1 'scene': 'a'", "a2 'scene': 'a'", "b", "c", "d"))
                .tick(200)
                .log();
        assertThat(log).contains("a1", "a2", "b", "c", "d");
        List<Character> scenes = log.stream().map(id -> id.charAt(0)).toList();
        for (int i = 3; i <= scenes.size(); i++) {
            assertThat(scenes.subList(i - 3, i)).doesNotHaveDuplicates();
        }
        assertThat(IntStream.range(3, scenes.size()))
                .anyMatch(i -> scenes.get(i).equals(scenes.get(i - 3)));
    }

    @Test
    void theRecentComeBackWhenNothingElseIsEligible() {
        assertThat(start("", told("a", "b 'once': true")).tick(20).log())
                .hasSize(20)
                .containsOnlyOnce("b");
    }

    @Test
    void oneWithAnEventStaysOutOfThePoolAndSeesThatEvent() {
        Trial game = start(
                "",
                "'ask': {'once': true, 'text': 'Well?', " + OK + "}, "
                        + "'echo': {'on': 'input', 'when': 'event.choice == `ok`', 'text': '{event.page}'}, "
                        + told("rare 'on': 'tick', 'chance': 0"));
        assertThat(game.tick(1).choose("ok").tick(50).log()).containsExactly("storylets/ask");
    }

    @Test
    void anotherStoryletAtTheSameEventShiftsNoRoll() {
        String ours = "'b': {'on': 'tick', 'chance': 0.5, 'text': 'b', 'do': 'x = (2 * x + ticks()) % 1000003'}";
        double alone = start("", ours).tick(40).get("x");
        rig.content("storylets", "{" + told("a 'on': 'tick', 'chance': 0.5") + ", " + ours + "}")
                .engine();
        assertThat(rig.start(1).tick(40).get("x")).isEqualTo(alone).isNotZero();
    }

    @Test
    void theLeastUsedWordingIsShown() {
        List<String> log =
                start("", "'a': {'text': ['one', 'two', 'three']}").tick(6).log();
        assertThat(log.subList(0, 3)).containsExactlyInAnyOrder("one", "two", "three");
        assertThat(log.subList(3, 6)).containsExactlyInAnyOrder("one", "two", "three");
    }

    @Test
    void aChainKnowsWhatWasSeenAndChosenEvenWithinThatChoice() {
        Trial game = start("", """
                'gift': {'once': true, 'text': '?', 'choices': {
                    'give': {'text': 'Give', 'do': ['if chose(`gift`, `give`): story(`thanks`, 3)', 'story(`nod`)']},
                    'keep': {'text': 'Keep'}}},
                'nod': {'when': false, 'text': 'nod'},
                'thanks': {'when': false, 'text': 'thanks', 'do': 'x = times_seen(`gift`) + 10 * chose(`gift`, `keep`)'},
                'after': {'once': true, 'when': 'seen(`thanks`)', 'text': 'after'}""");
        assertThat(game.tick(1).choose("give").tick(2).log()).containsExactly("nod");
        assertThat(game.tick(1).log()).containsExactly("nod", "thanks", "after");
        assertThat(game.get("x")).isEqualTo(1);
    }

    @Test
    void aStoryletIsAPageWithLocksAndOddsAndNoneComesWhileOneIsOpen() {
        rig.content("values", "{'luck': {'terms': {'base': 0.25, 'charm': {'add': 0.5, 'label': 'Charm'}}}}");
        Trial game = start("", told("pool") + """
                , 'gate': {'on': 'tick', 'text': '?', 'choices': {
                    'pay': {'text': 'Pay', 'requires': 'x >= 2'}, 'climb': {'text': 'Climb', 'chance': 'luck'}}}""").tick(1);
        assertThat(game.say(game.prompt().choices().get(0).lock())).contains("x", "2");
        assertThat(game.prompt().choices().get(1).odds().lines())
                .map(line -> game.say(line.label()))
                .contains("Charm");
        assertThat(game.log()).isEmpty();
    }

    @Test
    void aStoryThatAsksForItselfIsAFaultThatShowsTheCycle() {
        Trial game = start("", told("a 'do': 'story(`a`)'"));
        assertThatThrownBy(() -> game.tick(1)).hasMessageContaining("storylets/a -> storylets/a");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '"', textBlock = """
            'when': 'seen(`peddlr`)'; Did you mean "peddler"?
            'when': 'chose(`peddler`, `oj`)'; Did you mean "ok"?
            'do': 'story(`pedler`)'; Did you mean "peddler"?
            'choises': {}; Did you mean "choices"?
            'cooldwon': 3; Did you mean "cooldown"?
            'chance': 0.5; lower its "weight"
            'priority': -1; cannot be below 0
            """)
    void aSlipIsFoundAtLoad(String field, String message) {
        assertThatThrownBy(() -> start("", "'peddler': {'text': '?', " + OK + "}, " + told("slip " + field)))
                .hasMessageContainingAll("content/storylets.json:1:", message);
    }

    private Trial reload(Trial game, String storylets) throws IOException {
        ByteArrayOutputStream save = new ByteArrayOutputStream();
        game.game().save(save);
        Engine engine = rig.content("storylets", "{" + storylets + "}").engine();
        return new Trial(engine.load(new ByteArrayInputStream(save.toByteArray())));
    }

    @Test
    void whatWasSeenWaitsInASaveWhileItsStoryletIsAway() throws IOException {
        String gift = told("gift 'once': true, 'do': 'x += 1'");
        Trial away = reload(start("", gift).tick(1), told("other")).tick(5);
        assertThat(reload(away, gift).tick(5).get("x")).isEqualTo(1);
    }

    @Test
    void anAddOnMayPatchASilentStoryletButAPatchThatMissesIsNoNewOne(@TempDir Path addOn) throws IOException {
        rig.content("storylets", "{'toll1': {'do': 'x += 1'}, 'toll2': {'do': 'x += 2'}}")
                .with(builder -> builder.mods(addOn));
        Files.writeString(
                addOn.resolve("mod.json"),
                "{'id': 'more', 'version': '1', 'requires': {'rig': '*'}}".replace('\'', '"'));
        Path patch = Files.createDirectory(addOn.resolve("content")).resolve("storylets.json");
        Files.writeString(patch, "{'toll1': {'do': 'x += 3'}, 'harbour-dues': {'do': 'x += 4'}}".replace('\'', '"'));
        assertThat(rig.engine().problems()).isEmpty();
        Files.writeString(patch, "{'tol1': {'do': 'x += 3'}}".replace('\'', '"'));
        assertThatThrownBy(rig::engine).hasMessageContainingAll("this is new", "toll1");
    }

    @Test
    void aRenameCarriesTheOpenPageAndWhatWasChosen() throws IOException {
        Trial game = start("", "'old': {'text': '?', " + OK + "}")
                .tick(1)
                .choose("ok")
                .tick(1);
        rig.file(
                "mod.json",
                "{'id': 'rig', 'version': '2.0.0', 'setting': true, 'plugins': ['storylets'], "
                        + "'renames': {'storylets': {'old': 'new'}}}");
        Trial renamed = reload(
                game,
                "'new': {'text': '?', 'choices': {'ok': {'text': 'OK'}, "
                        + "'again': {'text': 'Again', 'when': 'chose(`new`, `ok`) && times_seen(`new`) == 2'}}}");
        assertThat(renamed.openChoices()).containsExactly("ok", "again");
    }

    @Test
    void itKeepsTheContract() {
        start(
                "'recent': 2",
                told(
                                "a 'cooldown': 2, 'scene': 's'",
                                "b 'do': 'story(`c`, 2)', 'scene': 's'",
                                "d 'on': 'input', 'chance': 0.5")
                        + ", 'c': {'text': ['1', '2'], 'weight': '1 + seen(`a`)', " + OK + "}");
        rig.checkContract(1, 40);
    }

    @Test
    void aStoryThatNeedsItsEventCannotBeAskedForAndOneThatNothingAsksForIsUnreachable() {
        rig.content(
                "storylets", "{" + told("lost 'when': false", "found 'when': false", "a 'do': 'story(`found`)'") + "}");
        assertThat(rig.engine().problems()).singleElement().asString().contains("unreachable", "\"lost\"");
        rig.content(
                "storylets",
                "{" + told("a 'do': 'story(`echo`)'") + ", 'echo': {'on': 'input', 'text': '{event.page}'}}");
        assertThatThrownBy(rig::engine).hasMessageContaining("\"storylets/echo\" needs \"event.page\"");
    }

    @Test
    void aStoryletIsConsideredOnceInATickEvenIfTheRecentHaveToComeBack() {
        rig.content("storylets", "{" + told("a 'when': 'ticks() <= 5'") + "}");
        Inquiry why = Lab.of(rig.engine())
                .seeds(1, 1)
                .player(new Autoplay(new RandomBot(), 10, 10))
                .why("storylets/a");
        assertThat(why.clauses()).containsExactly(new Inquiry.Clause("ticks() <= 5", 0.5, 0.5));
    }

    @Test
    void aDelayedStoryWaitsWhileItsStoryletIsAway() throws IOException {
        String both =
                told("ask 'once': true, 'do': 'story(`gift`, 2)'") + ", " + told("gift 'when': false, 'do': 'x += 1'");
        Trial away = reload(start("", both).tick(1), told("other")).tick(5);
        assertThat(reload(away, both).tick(5).get("x")).isEqualTo(1);
    }
}
