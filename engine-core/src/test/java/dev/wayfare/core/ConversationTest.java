package dev.wayfare.core;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wayfare.api.Game;
import dev.wayfare.api.Input;
import dev.wayfare.api.Playback;
import dev.wayfare.api.Problem;
import dev.wayfare.api.Prompt;
import dev.wayfare.api.Span;
import dev.wayfare.api.Speaker;
import dev.wayfare.api.Step;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Typed answers, speakers, emphasis, and choices that come once or for each entry. */
class ConversationTest extends CrewFixture {
    private static final String ASKING = """
            {'p': {'text': 'Well?', 'choices': {
              'name': {'text': 'Name', 'ask': {'suggest': ['Ada', 'Bo']}, 'do': 'captain = answer', 'outcome': '[b]{captain}[/b] it is', 'next': 'p'},
              'buy': {'text': 'Buy', 'ask': {'min': 1, 'max': 'x / 3'}, 'do': 'x -= 3 * answer', 'next': 'p'},
              'go': {'text': 'Go'}}}}""";

    private Game opening(String dialogs) {
        content("base", "dialogs", dialogs);
        content("base", "scripts", "{'s': {'on': 'start', 'do': ['let who = crew.bao', 'open(`p`)']}}");
        return game();
    }

    private static Step type(Game game, String choice, Object typed) {
        return game.send(Input.Answer.to(game.prompt().orElseThrow(), choice, typed));
    }

    @Test
    void anAnswerIsCheckedSavedHashedAndReplayed() {
        Game game = opening(ASKING);
        game.record();
        assertThat(game.asks()).containsOnlyKeys("name", "buy");
        assertThat(game.asks().get("buy").range().max()).isEqualTo(3);
        Game other = game.fork();
        type(other, "name", "Cy");
        assertThat(type(game, "name", " Zoë\u00a0").done()).isTrue();
        assertThat(game.hash()).isNotEqualTo(other.hash());
        for (Object unfit : List.of(0, 4, 1.5, "two", "1,5", Double.NaN)) {
            assertThat(say(game, type(game, "buy", unfit).reason()))
                    .isEqualTo("The answer must be a whole number from 1 to 3.");
        }
        assertThat(Stream.of("a\nb", "\u001b[2J", "x".repeat(201), "\ud800", "a\u202eb")
                        .map(unfit -> type(game, "name", unfit)))
                .noneMatch(Step::done);
        assertThat(type(game, "go", "what").done()).isFalse();
        assertThat(type(game, "buy", 3).done()).isTrue();
        assertThat(get(game, "x")).isEqualTo(1);
        assertThat(game.prompt().orElseThrow().choices().get(1).open()).isFalse();
        assertThat(word(reloaded(game), "captain")).isEqualTo("Zoë");
        game.saveReplay(folder.resolve("replay.json"));
        Playback again = engine().replay(folder.resolve("replay.json"), step -> {});
        assertThat(again.problems()).isEmpty();
        assertThat(again.game().hash()).isEqualTo(game.hash());
    }

    @Test
    void aNumberInQuotesIsAWordWithAWarning() {
        addOn("more");
        content("more", "stats", "{'code': {'start': '12'}}");
        assertThat(onlyProblem().toString()).startsWith("warning").contains("in quotes, this is a word");
        assertThat(word(engine().newGame(1), "code")).isEqualTo("12");
    }

    @Test
    void aHostThatSendsNoAnswerGivesTheFirstSuggestionOrTheLeast() {
        Game game = opening(ASKING);
        choose(game, "name");
        choose(game, "buy");
        assertThat(word(game, "captain") + get(game, "x")).isEqualTo("Ada7.0");
    }

    @ParameterizedTest
    @ValueSource(strings = {"[i]a[/i]", "{x} {= x}", "<b>'{'</b>", "engine.next", "=1+1"})
    void whatAPlayerTypesStaysText(String typed) {
        Game game = opening(ASKING);
        type(game, "name", typed + "\uFDD2");
        assertThat(game.engine().spans(game.view().logAfter(0).get(0).text(), Locale.ENGLISH))
                .containsExactly(new Span(typed, true, false), new Span(" it is", false, false));
    }

    @Test
    void emphasisNestsAndALoneTagIsShownWithAWarning() {
        atStart("y = 0", "a [b]b [i]{x}[/i][/b] c");
        Game game = game();
        assertThat(log(game)).containsExactly("a b 10 c");
        assertThat(game.engine().spans(game.view().logAfter(0).get(0).text(), Locale.ENGLISH))
                .containsExactly(
                        new Span("a ", false, false),
                        new Span("b ", true, false),
                        new Span("10", true, true),
                        new Span(" c", false, false));
        atStart("y = 0", "option [b] or [c]");
        assertThat(onlyProblem().message()).contains("Emphasis has both ends");
        assertThat(log(engine().newGame(1))).containsExactly("option [b] or [c]");
    }

    @Test
    void speakersTakeTurnsAndWhatTheySaidIsInTheLog() {
        Game game = opening("""
                {'p': {'speaker': 'crew.ines', 'text': 'Hot!', 'image': 'x > 5 ? `ines.svg` : ``',
                       'next': {'speaker': 'who', 'title': 'Galley', 'text': 'Told you.', 'next': {'speaker': 'The {captain} ghost', 'text': 'Boo.'}}}}""");
        List<String> pages = new ArrayList<>();
        for (; game.prompt().isPresent(); game = reloaded(game)) {
            Prompt prompt = game.prompt().orElseThrow();
            Speaker speaker = game.speaker().orElseThrow();
            pages.add(String.join(
                    "|",
                    say(game, prompt.title()),
                    say(game, speaker.name()),
                    speaker.portrait(),
                    prompt.image(),
                    say(game, prompt.choices().get(0).text())));
            choose(game, "next");
        }
        assertThat(pages)
                .containsExactly(
                        "Ines|Ines|ines.svg|ines.svg|Continue",
                        "Galley|Bao|null|null|Continue",
                        "The ines ghost|The ines ghost|null|null|Continue");
        assertThat(log(game)).containsExactly("Ines: Hot!", "Bao: Told you.", "The ines ghost: Boo.");
    }

    @Test
    void aChoiceComesForEachEntryAndOnceAndPagesAreRemembered() {
        Game game = opening("""
                {'p': {'text': '{= times_seen(`p`)} {= chose(`p`, `use`)} {= chose(`p`, `ask`)} {= seen(`q`)}', 'choices': {
                  'use': {'each': 'i in items where i.held > 0', 'once': true, 'text': 'Use {i}', 'do': 'i.held -= 1', 'next': 'p'},
                  'ask': {'text': 'Ask', 'once': true, 'next': 'q'}, 'go': {'text': 'Go'}}},
                 'q': {'text': 'Q', 'next': 'p'}}""");
        assertThat(choices(game)).containsExactly("use/rope", "use/salve", "ask", "go");
        choose(game, "use/salve");
        assertThat(get(game, "items.salve.held")).isEqualTo(1);
        assertThat(say(game, game.prompt().orElseThrow().text())).isEqualTo("2 true false false");
        choose(game, "ask");
        choose(game, "next");
        Game loaded = reloaded(game);
        assertThat(choices(loaded)).containsExactly("use/rope", "go");
        assertThat(say(loaded, loaded.prompt().orElseThrow().text())).isEqualTo("3 true true true");
    }

    @Test
    void aChoiceThatWasTakenOnceStaysTakenAfterItsPageIsRenamed() {
        String page =
                "{'p': {'text': 'P', 'choices': {'ask': {'text': 'Ask', 'once': true, 'next': 'p'}, 'go': {'text': 'Go'}}}}";
        Game game = opening(page);
        choose(game, "ask");
        content("base", "dialogs", page.replace("'p'", "'r'"));
        atStart("open(`r`)", "");
        mod("base", "'setting': true, 'renames': {'dialogs': {'p': 'r'}}");
        assertThat(choices(reloaded(game))).containsExactly("go");
    }

    @Test
    void aChoiceThatWasTakenForAnEntryFollowsThatEntryAndNotItsNamesakeInAnotherCollection() {
        String page = """
                {'p': {'text': 'P', 'choices': {
                  'hire': {'each': 'g in guests', 'once': true, 'text': 'Hire', 'next': 'p'},
                  'read': {'each': 'b in books', 'once': true, 'text': 'Read', 'next': 'p'}, 'go': {'text': 'Go'}}}}""";
        addOn("more");
        content("more", "collections", "{'guests': {}, 'books': {}}");
        content("more", "guests", "{'cook': {}, 'maid': {}}");
        content("more", "books", "{'atlas': {}, 'cook': {}}");
        content("more", "dialogs", page);
        content("more", "scripts", "{'t': {'on': 'start', 'do': 'open(`p`)'}}");
        Game game = game();
        choose(game, "hire/cook");
        choose(game, "read/cook");
        content("more", "books", "{'atlas': {}, 'recipes': {}}");
        content("more", "dialogs", page.replace("'p'", "'r'"));
        content("more", "scripts", "{'t': {'on': 'start', 'do': 'open(`r`)'}}");
        mod("more", "'renames': {'books': {'cook': 'recipes'}, 'dialogs': {'p': 'r'}}");
        assertThat(choices(reloaded(game))).containsExactly("hire/maid", "read/atlas", "go");
    }

    @Test
    void anAddOnsChoiceStaysTakenWhileItIsAwayAndOneWithASlashIsAnother() {
        addOn("more");
        content(
                "more",
                "dialogs",
                "{'p': {'choices': {'pay': {'text': 'A', 'once': true, 'next': 'p'}, 'pay/half': {'text': 'B', 'next': 'p'}}}}");
        Game game = opening("{'p': {'text': 'P', 'choices': {'go': {'text': 'Go'}}}}");
        choose(game, "pay/half");
        assertThat(choose(game, "pay").done()).isTrue();
        assertThat(choices(reloaded(game.without("more")))).containsExactly("go", "pay/half");
    }

    @Test
    void anEventCarriesItsArgumentsWhereverItsListenerIsWritten() {
        content("base", "scripts", """
                {'a': {'on': 'healed', 'text': '{event.patient} is well'},
                 'b': {'on': 'hurt', 'do': ['event.who.hp -= event.by', 'emit(`healed`, 2, patient = event.who)'], 'text': '{event.who} {event.who.hp}'},
                 'c': {'on': 'start', 'do': 'emit(`hurt`, who = crew.bao, by = x / 5)'}}""");
        Game game = reloaded(game());
        game.tick();
        game.tick();
        assertThat(log(game)).containsExactly("Bao 4", "Bao is well");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', quoteCharacter = '|', textBlock = """
            {'text': 'a {= x + z} b', 'next': 'p'} ~ no stat or value is named "z" ~ z}
            {'text': 'a', 'speaker': 'crew.inse'} ~ Did you mean "ines"? ~ inse
            {'text': '{leader, select, other {}}', 'next': 'p'} ~ leader.id ~ leader,
            {'text': 'a', 'choices': {'a': {'text': 'a', 'ask': {'min': 1}}}} ~ with "max" ~ {'min'
            {'text': 'a', 'choices': {'a': {'text': 'a', 'ask': {}, 'do': 'x = answer'}}} ~ expected a number ~ answer
            {'text': 'a', 'choices': {'a': {'each': 'i in itmes', 'text': '{i.held}'}}} ~ Did you mean "items"? ~ itmes
            {'text': 'a', 'next': 'p', 'when': 1} ~ no field is named "when" ~ 'when'
            {'text': '{= chose(`p`, `b`)}', 'choices': {'a': {'text': 'a'}}} ~ named "b" ~ `b`
            {'text': 'a', 'next': 'p', 'do': ['emit(`e`, n = 1)', 'emit(`e`, m = 1)']} ~ must pass the same names ~ `e`, m
            {'text': 'a', 'next': 'p', 'image': 'leader.portrat'} ~ Did you mean "portrait"? ~ portrat
            """)
    void aMistakeOnAPageIsPointedAt(String page, String message, String place) {
        String json = "{'p': " + page + "}";
        content("base", "dialogs", json);
        atStart("open(`p`)", "");
        Problem problem = onlyProblem();
        assertThat(problem.message()).contains(message);
        assertThat(json.substring(problem.column() - 1)).startsWith(place);
    }
}
