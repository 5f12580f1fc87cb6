package dev.wayfare.plugins.yarn;

import static dev.wayfare.plugins.yarn.Stage.lines;
import static dev.wayfare.plugins.yarn.Stage.talk;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wayfare.api.Choice;
import dev.wayfare.api.Engine;
import dev.wayfare.api.Game;
import dev.wayfare.lab.Contract;
import dev.wayfare.lab.Trial;
import dev.wayfare.plugins.yarn.script.YarnFormat;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** What a script gets from the engine. */
class ScenesTest extends Staged {
    private static final String TOLL = """
        title: Toll
        weight: 2
        when: $money >= 5
        ---
        Keeper: Twenty to cross. You have {$money}.
        -> Pay <<if $money >= 20>>
            <<set $money -= 20>>
        -> Sneak past #chance:sneak_chance
            <<if not succeeded()>>
                <<do crew -= 1>>
                Keeper: I saw that.
            <<endif>>
        ===
        """;

    private Stage toll() {
        return stage.script(TOLL)
                .content("values", "{'sneak_chance': 0.4}")
                .content("stats", "{'money': {'start': 30, 'label': 'Money'}, 'crew': {'start': 99}}");
    }

    @Test
    void aNodeWithAWeightIsAStoryletWhoseOptionsLockAndRoll() {
        Engine engine = toll().engine();
        assertThat(engine.problems()).isEmpty();
        Trial game = new Trial(engine.newGame(1)).tick(1);
        assertThat(lines(game)).containsExactly("Keeper: Twenty to cross. You have 30.");
        assertThat(game.prompt().choices().get(1).odds().total()).isEqualTo(0.4);
        game.choose("pay").tick(1);
        assertThat(game.say(game.prompt().choices().get(0).lock())).contains("Money", "20");
        assertThat(game.log()).contains("Keeper: Twenty to cross. You have 30.");
        game.roll("play", 0.9).choose("sneak-past");
        assertThat(lines(game)).containsExactly("Keeper: I saw that.");
        assertThat(game.get("crew")).isEqualTo(98);
        game.choose("next").tick(1).roll("play", 0.1).choose("sneak-past");
        assertThat(game.game().prompt()).isEmpty();
    }

    @Test
    void anOptionMayEndInAHint() {
        Engine engine = stage.script("""
    title: Toll
    weight: 1
    ---
    <<declare $toll = 20>>
    A gate.
    -> Pay the [b]keeper[/b] [hint]Costs {$toll}[/hint] <<if $toll > 0>>
    -> Read the sign \\[hint]
    ===
    """).engine();
        assertThat(engine.problems()).isEmpty();
        Trial game = new Trial(engine.newGame(1)).tick(1);
        List<Choice> choices = game.prompt().choices();
        assertThat(game.say(choices.get(0).text())).isEqualTo("Pay the keeper");
        assertThat(game.say(choices.get(0).hint())).isEqualTo("Costs 20");
        assertThat(choices.get(1).hint()).isNull();
    }

    @Test
    void aScriptKeepsTheContract() {
        toll().addOn(
                        "more",
                        "title: Wind\nweight: 1\n---\n=> Gust {dice(6)}.\n=> Calm.\n<<detour Toll>>\n-> On <<once>>\n-> Off\n===");
        Contract.check(stage::engine, 7, 200);
        assertThat(stage.engine().inspector().ids("storylets")).contains("Toll", "Wind");
    }

    @Test
    void aRoleIsCastAndSpeaksWithItsPortraitInTheNodesThatFollow() throws IOException {
        stage.file("play/assets/ines.svg", "<svg xmlns='http://www.w3.org/2000/svg'/>")
                .content(
                        "collections",
                        "{'crew': {'fields': {'name': 'text', 'portrait': 'image'}, 'stats': {'hp': {'start': 5}}}}")
                .content(
                        "crew",
                        "{'ines': {'name': 'Ines', 'portrait': 'ines.svg'}, 'bao': {'name': 'Bao', 'portrait': 'ines.svg', 'hp': 1}}")
                .script("""
                title: Fall
                weight: 1
                cast: who = c in crew where c.hp > 3
                ---
                Bao: Look out, {$who.name}!
                -> Catch
                    <<jump Hurt>>
                ===
                title: Hurt
                ---
                <<set $who.hp -= 2>>
                {$who}: Ouch.
                ===
                """);
        Trial game = new Trial(stage.engine().newGame(1)).tick(1);
        assertThat(lines(game)).containsExactly("Bao: Look out, Ines!");
        game = stage.reopen(game).choose("catch");
        assertThat(lines(game)).containsExactly("Ines: Ouch.");
        assertThat(game.game().speaker().orElseThrow().portrait()).endsWith("ines.svg");
        assertThat(game.get("crew.ines.hp")).isEqualTo(3);
    }

    @Test
    void aCommandIsAVerbOrElseAnEvent() {
        Trial game = stage.content(
                        "triggers",
                        "{'hear': {'on': 'shake', 'when': 'event.text == `30 times`', 'do': ['money += 1']}}")
                .body("<<shake {$money} times>>\n<<fade>>\nKept. #log:good\nFarewell.\n<<end won>>")
                .start(1);
        assertThat(game.game().engine().problems())
                .singleElement()
                .asString()
                .contains("warning", "fade", "story.yarn:4");
        assertThat(game.get("money")).isEqualTo(31);
        assertThat(game.log()).containsExactly("Kept.");
        assertThat(lines(game)).containsExactly("Farewell.");
        assertThat(game.choose("next").game().view().ending()).contains("won");
    }

    @Test
    void aSaveGoesOnAfterTheScriptIsEditedAroundIt() throws IOException {
        String inner = "title: Inner\n---\n%sWell?\n%s-> Pay\n  <<set $money -= %d>>\n===\n";
        Trial game = stage.script("title: Start\n---\n<<detour Inner>>\nDone.\n===\n" + inner.formatted("", "", 1))
                .start(1);
        stage.script(inner.formatted("<<set $money = 0>>\n", "-> Run\n", 5)
                + "title: Start\n---\nNew.\n<<detour Inner>>\nDone at last.\n===\n");
        game = stage.reopen(game);
        assertThat(lines(game)).containsExactly("Well?");
        assertThat(game.openChoices()).containsExactly("run", "pay");
        assertThat(lines(game.choose("pay"))).containsExactly("Done at last.");
        assertThat(game.get("money")).isEqualTo(25);
    }

    @Test
    void aSaveWhoseOptionsAreAllGoneOpensWithoutItsPageAndSaysSo() throws IOException {
        Trial game = stage.body("-> Pay\n-> Run").start(1);
        stage.body("-> Sing");
        game = stage.reopen(game);
        assertThat(game.game().status()).isEqualTo(Game.Status.RUNNING);
        assertThat(game.game().notices()).isNotEmpty();
    }

    @Test
    void aNodeThatCameOnceStaysSpentWhenItsConditionIsTuned() throws IOException {
        String node = "title: Start\nwhen: once if $money > %d\n---\nHello.\n===";
        Trial game = stage.script(node.formatted(1)).start(1).choose("next");
        stage.script(node.formatted(2));
        assertThat(talk(stage.reopen(game), "Start").game().prompt()).isEmpty();
    }

    @Test
    void aLaterModReplacesANodeOrAddsToAGroup() {
        stage.script(
                        "title: Start\n---\nOld.\n-> Gone\n===\ntitle: Hail\nwhen: always\n---\nPlain.\n===\ntitle: Toll\nweight: 1\n---\nA.\n===")
                .addOn(
                        "more",
                        "title: Start\n---\nNew.\n===\ntitle: Hail\nwhen: $money > 1\n---\nRich.\n===\ntitle: Toll2\nweight: 1\n---\nB.\n===");
        Trial game = stage.start(1);
        assertThat(game.game().engine().problems()).isEmpty();
        assertThat(lines(game)).containsExactly("New.");
        assertThat(lines(talk(game.choose("next"), "Hail"))).containsExactly("Rich.");
        assertThat(lines(talk(game.choose("next"), "Hail"))).containsExactly("Plain.");
    }

    @Test
    void aBrokenAddOnIsLeftOutWhole() {
        Engine engine = stage.body("Old.")
                .addOn("more", "title: Start\n---\nNew.\n<<if>>\n===")
                .engine();
        assertThat(engine.problems()).singleElement().asString().contains("more", "more.yarn:4");
        assertThat(lines(talk(new Trial(engine.newGame(1)), "Start"))).containsExactly("Old.");
    }

    @Test
    void theDrawsOfOneModShiftNoneOfAnothers() {
        List<String> alone = lines(stage.body("{dice(1000000)}").start(5));
        Trial game = new Trial(stage.addOn("more", "title: Other\n---\n=> {dice(6)}\n=> {dice(8)}\n===")
                .engine()
                .newGame(5));
        assertThat(lines(talk(talk(game, "Other").choose("next"), "Start"))).isEqualTo(alone);
    }

    @Test
    void aLineIsTranslatedByItsId() {
        Trial game = stage.body("Keeper: You have {$money}. #line:have")
                .file("play/lang/ru.json", """
            {"line:have": "У вас {money, plural, one {# монета} few {# монеты} many {# монет} other {# монеты}}.", "speaker:Keeper": "Сторож"}""")
                .start(1);
        Locale russian = Locale.forLanguageTag("ru");
        assertThat(game.game().render(game.prompt().text(), russian)).isEqualTo("У вас 30 монет.");
        assertThat(game.game().render(game.game().speaker().orElseThrow().name(), russian))
                .isEqualTo("Сторож");
    }

    @Test
    void taggingChangesNoGameAndIsDoneOnce() {
        String before = new Trial(toll().engine().newGame(1)).tick(1).game().hash();
        String tagged = new YarnFormat().tag("play", Map.of("a.yarn", TOLL)).get("a.yarn");
        assertThat(tagged).containsPattern("-> Pay <<if \\$money >= 20>> #line:Toll\\.\\w+\\.pay\n");
        assertThat(new YarnFormat().tag("play", Map.of("a.yarn", tagged))).isEmpty();
        assertThat(new Trial(stage.script(tagged).engine().newGame(1))
                        .tick(1)
                        .game()
                        .hash())
                .isEqualTo(before);
    }
}
