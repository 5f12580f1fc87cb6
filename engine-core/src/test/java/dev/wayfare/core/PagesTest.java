package dev.wayfare.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.wayfare.api.Breakdown;
import dev.wayfare.api.Data;
import dev.wayfare.api.Dialog;
import dev.wayfare.api.DialogKey;
import dev.wayfare.api.Formula;
import dev.wayfare.api.Game;
import dev.wayfare.api.Step;
import dev.wayfare.api.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PagesTest extends Fixture {
    record Toll(int price) {}

    private static final DialogKey<Toll> TOLL = DialogKey.of("toll", Toll.class);

    private void gate(String choices) {
        scripts();
        content("base", "scripts", "{'s': {'on': 'tick', 'do': ['let fee = 4', 'open(`gate`)']}}");
        content("base", "dialogs", "{'gate': {'text': 'Fee {fee} of {x}', 'choices': {" + choices + "}}}");
    }

    private Game opened() {
        Game game = game();
        game.tick();
        return game;
    }

    private void toll() {
        plugin(
                "tolls",
                setup -> setup.dialog(
                        TOLL,
                        (view, toll) -> Dialog.saying(Text.verbatim("Toll"))
                                .choice("pay", Text.verbatim("Pay"))
                                .choice("haggle", Text.verbatim("Haggle"))
                                .choice("leave", Text.verbatim("Leave"))),
                world -> world.open(TOLL, new Toll(3)));
    }

    @Test
    void localsReachThePageItsChoicesAndTheNextPage() {
        gate("""
                'pay': {'text': 'Pay', 'do': ['x -= fee', 'let left = x'], 'outcome': 'Paid {fee}',
                        'next': {'text': '{left} left', 'choices': {'ok': {'text': 'OK'}}}}""");
        Game game = opened();
        assertThat(say(game, game.prompt().orElseThrow().text())).isEqualTo("Fee 4 of 10");
        choose(game, "pay");
        assertThat(log(game)).containsExactly("Paid 4");
        assertThat(say(game, game.prompt().orElseThrow().text())).isEqualTo("6 left");
    }

    @Test
    void aLockedChoiceSaysWhy() {
        gate("""
                'a': {'text': 'A', 'requires': 'x > 1 && x >= 5 * fee'}, 'b': {'text': 'B', 'requires': 'lit', 'locked': 'Dark'},
                'c': {'text': 'C', 'when': 'lit'}, 'd': {'text': 'D'}""");
        Game game = opened();
        assertThat(game.prompt().orElseThrow().choices())
                .map(choice -> choice.open() ? "open" : say(game, choice.lock()))
                .containsExactly("x: at least 20 needed", "Dark", "open");
    }

    @Test
    void theOddsShownAreItemisedAndAreTheOddsRolled() {
        gate("'try': {'text': 'Try', 'chance': 'luck', 'success': {'do': 'y += 1'}}");
        content("base", "values", "{'luck': 0.25}");
        addOn("charm");
        content("charm", "values", """
                {'luck': {'max': 0.6, 'terms': {'double': {'multiply': 2}, 'charm': {'add': 'x / 100', 'label': 'Charm'}}}}""");
        Game game = opened();
        Breakdown odds = game.prompt().orElseThrow().choices().get(0).odds();
        assertThat(odds.lines())
                .map(line -> say(game, line.label()) + " " + line.operation() + " " + line.amount())
                .containsExactly("Base ADD 0.25", "Charm ADD 0.1", "double MULTIPLY 2.0", "Never above LIMIT 0.6");
        for (int i = 0; i < 10_000; i++) {
            choose(game, "try");
            game.tick();
        }
        assertThat(get(game, "y") / 10_000).isCloseTo(odds.total(), within(0.015));
    }

    @Test
    void contentAddsLocksAndRemovesChoicesOnAPageBuiltInJava() {
        toll();
        content("base", "dialogs", """
                {'toll': {'choices': {'haggle': null, 'pay': {'requires': 'x > 10 * price'},
                                      'bribe': {'before': 'leave', 'text': 'Bribe', 'do': 'x -= price'}}}}""");
        Game game = opened();
        assertThat(choices(game)).containsExactly("pay", "bribe", "leave");
        assertThat(choose(game, "pay").done()).isFalse();
        choose(game, "bribe");
        assertThat(get(game, "x")).isEqualTo(7);
    }

    @Test
    void javaAddsLocksAndRemovesChoicesOnAPageFromContent() {
        gate("'a': {'text': 'A'}, 'b': {'text': 'B'}");
        builder.plugin(
                "meddler",
                setup -> setup.amend(
                        "gate",
                        (view, context, dialog) -> dialog.without("a")
                                .lock("b", Text.verbatim("No"))
                                .choice("c", Text.verbatim("C"), world -> {
                                    throw new IllegalStateException("fee " + context.get("fee"));
                                })
                                .before("b")));
        Game game = opened();
        assertThat(choices(game)).containsExactly("c", "b");
        assertThat(choose(game, "b").result()).isEqualTo(Step.Result.REFUSED);
        choose(game, "c");
        assertThat(game.fault().orElseThrow().toString()).contains("meddler", "fee 4.0");
    }

    @Test
    void aPageWithNoOpenChoiceIsAFaultOfTheModThatClosedTheLast() {
        toll();
        addOn("strict");
        content(
                "strict",
                "dialogs",
                "{'toll': {'choices': {'haggle': null, 'leave': null, 'pay': {'requires': false}}}}");
        Game game = opened();
        assertThat(game.fault().orElseThrow().toString()).contains("strict", "\"toll\" has no open choice");
        assertThat(game.view().ticks()).isZero();
    }

    @Test
    void aLaterRewordingIsNotBlamedForAnEarlierLock() {
        gate("'ok': {'text': 'OK'}");
        addOn("a-bad");
        content("a-bad", "dialogs", "{'gate': {'choices': {'ok': {'requires': false}}}}");
        addOn("z-good");
        content("z-good", "dialogs", "{'gate': {'title': 'Gate'}}");
        assertThat(opened().fault().orElseThrow().mod()).isEqualTo("a-bad");
    }

    @Test
    void choicesAfterOneOfAPluginsKeepTheirOrderAndASlipIsPointedOut() {
        toll();
        content("base", "dialogs", """
                {'toll': {'choices': {'bribe': {'after': 'pay', 'text': 'B'}, 'climb': {'after': 'pay', 'text': 'C'}}}}""");
        assertThat(choices(opened())).containsExactly("pay", "bribe", "climb", "haggle", "leave");
        addOn("slip");
        content("slip", "dialogs", "{'toll': {'choices': {'brib': null}}}");
        assertThat(onlyProblem().toString()).contains("warning: slip", "Did you mean \"bribe\"?");
    }

    @Test
    void everyWayIntoAPageMustSupplyWhatItNeeds() {
        gate("'ok': {'text': 'OK'}");
        addOn("rash");
        content("rash", "scripts", "{'t': {'on': 'start', 'do': 'open(`gate`)'}}");
        assertThat(onlyProblem().toString()).contains("rash", "the page \"gate\" needs \"fee\"");
    }

    @Test
    void aValueSeesTheScopeOfItsUser() {
        record Unit(int level) {}
        record Given(Unit unit) {}
        content("base", "values", "{'power': 'x + 5 * unit.level'}");
        List<Formula> power = new ArrayList<>();
        builder.plugin("units", setup -> power.add(setup.formula("power", Given.class)));
        Game game = game();
        assertThat(Stream.of(1, 2).map(level -> power.get(0).number(game.view(), Data.of(new Given(new Unit(level))))))
                .containsExactly(15.0, 20.0);
    }

    @Test
    void wordingsVaryInAGameWhereNoTickPasses() {
        gate("'ok': {'text': 'OK', 'outcome': ['A', 'B', 'C'], 'next': 'gate'}");
        Game game = opened();
        for (int i = 0; i < 40; i++) {
            choose(game, "ok");
        }
        List<String> log = log(game);
        assertThat(log).containsOnly("A", "B", "C");
        assertThat(IntStream.range(2, log.size()))
                .allSatisfy(end -> assertThat(log.subList(end - 2, end + 1)).doesNotHaveDuplicates());
    }

    @Test
    void newWordingsChangeNoHash() {
        gate("'ok': {'text': 'OK', 'do': 'y += random()', 'outcome': 'One'}");
        Game plain = opened();
        content("base", "dialogs", """
                {'gate': {'text': 'Hm', 'choices': {'ok': {'text': 'OK', 'do': 'y += random()', 'outcome': ['A {x}', 'B', 'C']}}}}""");
        Game varied = opened();
        for (Game game : List.of(plain, varied)) {
            for (int i = 0; i < 40; i++) {
                choose(game, "ok");
                game.tick();
            }
        }
        assertThat(varied.hash()).isEqualTo(plain.hash());
        assertThat(log(varied)).containsOnly("A 10", "B", "C");
    }
}
