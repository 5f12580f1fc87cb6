package dev.wayfare.core;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wayfare.api.Action;
import dev.wayfare.api.Data;
import dev.wayfare.api.Dialog;
import dev.wayfare.api.DialogKey;
import dev.wayfare.api.Engine;
import dev.wayfare.api.EventKey;
import dev.wayfare.api.Game;
import dev.wayfare.api.GamePlugin;
import dev.wayfare.api.Input;
import dev.wayfare.api.Panel;
import dev.wayfare.api.Problem;
import dev.wayfare.api.Setup;
import dev.wayfare.api.Stat;
import dev.wayfare.api.Text;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.pf4j.ExtensionPoint;

/** Any number of mods change the same list, panel, action, page or kind. */
class SeamsTest extends Fixture {
    private static final Stat X = Stat.named("x");

    public interface Greeter extends ExtensionPoint {
        String greeting();
    }

    @Test
    void modsAddToAListAndEachItemRunsAsItsOwnMod() {
        scripts();
        content("base", "scripts", "{'s': {'on': 'start', 'do': ['x *= 2', 'x += 1']}, 't': {'on': 'tick'}}");
        addOn("a");
        content(
                "a",
                "scripts",
                "{'s': {'do': {'$prepend': 'x = 3', '$append': ['x *= 10']}}, 't': {'do': {'$append': 'x = 1 / y'}}}");
        addOn("b");
        content("b", "scripts", "{'s': {'do': {'$remove': 'x+=1', '$append': 'x += 5'}}}");
        Game game = game();
        assertThat(get(game, "x")).isEqualTo(65);
        game.tick();
        assertThat(game.fault().orElseThrow().mod()).isEqualTo("a");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '~', textBlock = """
            ['x = 1']; write {"$append"
            {'$remove': 'x = 7'}; no such item
            {'$replace': 'x = 1'};
            """)
    void replacingAListByAccidentIsWarnedOf(String patch, String warning) {
        scripts();
        content("base", "scripts", "{'s': {'on': 'start', 'do': ['x = 2']}}");
        addOn("a");
        content("a", "scripts", "{'s': {'do': " + patch + "}}");
        assertThat(problems())
                .hasSize(warning == null ? 0 : 1)
                .allMatch(problem -> !problem.isError() && problem.message().contains(warning));
    }

    private static Panel.Cards cards(Panel old, String words) {
        List<Panel.Card> cards = new ArrayList<>(old instanceof Panel.Cards given ? given.cards() : List.of());
        cards.add(new Panel.Card(null, null, Text.verbatim(words)));
        return new Panel.Cards(null, cards);
    }

    @Test
    void aPanelIsAmendedInLoadOrderAndOneThatFailsLeavesItAsItWas() {
        builder.plugin("a", setup -> setup.panel("notes", view -> Optional.of(cards(null, "a"))));
        builder.plugin("b", setup -> setup.panel("notes", view -> Optional.empty()));
        builder.plugin("c", setup -> setup.amendPanel("notes", (view, player, old) -> Optional.of(cards(old, "c"))));
        builder.plugin(
                "d",
                setup -> setup.amendPanel(
                        "notes",
                        (view, player, old) ->
                                Optional.of(Optional.<Panel>empty().orElseThrow())));
        builder.plugin("e", setup -> {
            setup.amendPanel("notes", (view, player, old) -> Optional.of(cards(old, "e")));
            setup.amendPanel("stats", (view, player, old) -> Optional.empty());
        });
        Game game = game();
        Map<String, Panel> panels = game.panels(1);
        assertThat(((Panel.Cards) panels.get("notes")).cards())
                .map(card -> say(game, card.text()))
                .containsExactly("a", "c", "e");
        assertThat(say(
                        game,
                        ((Panel.Cards) panels.get("notes/d")).cards().get(0).text()))
                .startsWith("The mod d failed");
        assertThat(panels).doesNotContainKey("stats");
    }

    @Test
    void anActionIsLockedOrHiddenForInputsToo() {
        builder.plugin(
                "a",
                setup -> setup.action(
                        "dig",
                        (view, player) -> Optional.of(Action.of(Text.verbatim("Dig"))),
                        (world, act) -> world.add(X, 1)));
        builder.plugin(
                "b",
                setup -> setup.amendAction(
                        "dig",
                        (view, player, old) ->
                                Optional.of(old.lockedUnless(view.get(X) < 11, Text.verbatim("Tired")))));
        builder.plugin(
                "c",
                setup -> setup.amendAction(
                        "dig", (view, player, old) -> Optional.of(old).filter(any -> player == 1)));
        Game game = game();
        assertThat(game.actions(2)).isEmpty();
        assertThat(game.send(new Input.Act("dig", Data.EMPTY, 2)).done()).isFalse();
        assertThat(game.act("dig", Data.EMPTY).done()).isTrue();
        assertThat(say(game, game.act("dig", Data.EMPTY).reason())).isEqualTo("Tired");
    }

    @Test
    void anyModStopsAPageAndWhoeverAskedCanTell() {
        record Toll(int price) {}
        DialogKey<Toll> toll = DialogKey.of("toll", Toll.class);
        List<Boolean> opened = new ArrayList<>();
        builder.plugin("a-gate", setup -> {
            setup.dialog(toll, (view, asked) -> Dialog.saying(Text.verbatim("")).choice("pay", Text.verbatim("")));
            setup.on(
                    EventKey.START,
                    (world, nothing) ->
                            IntStream.range(1, 5).forEach(price -> opened.add(world.tryOpen(toll, new Toll(price)))));
        });
        builder.plugin(
                "pass",
                setup -> setup.beforeOpen("toll", (world, context) -> {
                    world.add(X, 1);
                    return context.as(Toll.class).price() != 3;
                }));
        addOn("b");
        content("b", "dialogs", "{'toll': {'unless': 'price == 1'}}");
        addOn("c");
        content("c", "dialogs", "{'toll': {'unless': 'price == 2'}}");
        assertThat(get(game(), "x")).isEqualTo(12);
        assertThat(opened).containsExactly(false, false, false, true);
    }

    @Test
    void aPluginReadsAnothersEntriesAndAddsAFieldToThem() {
        record Place(double x, double y) {}
        record Across(double x) {}
        record Climate(String climate) {}
        Map<String, Object> seen = new HashMap<>();
        builder.plugin("a-map", setup -> seen.put("own", setup.content("places", Place.class)));
        builder.plugin("weather", setup -> {
            seen.put("read", setup.read("places", Across.class));
            seen.put("more", setup.extend("places", Climate.class));
        });
        content("base", "places", "{'fen': {'x': 1, 'y': 2, 'climate': 'wet'}, 'hill': {'x': 3, 'y': 4}}");
        Engine engine = game().engine();
        assertThat(seen)
                .isEqualTo(Map.of(
                        "own",
                        Map.of("fen", new Place(1, 2), "hill", new Place(3, 4)),
                        "read",
                        Map.of("fen", new Across(1), "hill", new Across(3)),
                        "more",
                        Map.of("fen", new Climate("wet"))));
        assertThat(Wayfare.schemas(List.of(engine)).get("places").toString()).contains("climate");
        content("base", "places", "{'fen': {'x': 1, 'y': 2, 'climat': 'wet'}}");
        assertThat(onlyProblem().message()).contains("Did you mean \"climate\"?");
    }

    @Test
    void aPluginHasTheExtensionsOfItsPointInLoadOrder() {
        record Both(String greeting) implements GamePlugin, Greeter {
            @Override
            public void init(Setup setup) {}
        }
        List<String> heard = new ArrayList<>();
        builder.plugin("z", new Both("last"))
                .plugin("b", new Both("first"))
                .plugin("a", setup -> setup.extensions(Greeter.class).forEach(one -> heard.add(one.greeting())));
        game();
        assertThat(heard).containsExactly("first", "last");
    }

    @Test
    void aNameThatNothingHasIsAWarning() {
        content("base", "values", "{'speed': {'terms': {'base': 1}, 'shown': true}}");
        addOn("a");
        content("a", "values", "{'sped': {'terms': {'mine': 1}}}");
        builder.plugin("b", setup -> {
            setup.on("tikc", (world, event) -> {});
            setup.amendPanel("stast", (view, player, old) -> Optional.of(old));
            setup.amend("of-another-game", (view, context, page) -> page);
        });
        assertThat(problems())
                .noneMatch(Problem::isError)
                .map(problem -> problem.message().replaceFirst(".*Did you mean \"(\\w+).*", "$1"))
                .containsExactlyInAnyOrder("speed", "tick", "stats");
    }

    @Test
    void whatIsNewGivesWayToAModThatUsesTheName() {
        record Sale(int price) {}
        record Setting(int volume) {}
        List<Boolean> answers = new ArrayList<>();
        scripts();
        builder.plugin("a-shop", setup -> {
            answers.add(setup.isFree("events/bought"));
            if (setup.isFree("events/bought")) {
                setup.emits(EventKey.of("bought", Sale.class));
            }
        });
        builder.plugin(
                "old",
                setup -> assertThat(setup.content("options", Setting.class)).containsEntry("sound", new Setting(3)));
        content("base", "scripts", "{'s': {'on': 'start', 'do': 'emit(`bought`)'}}");
        content("base", "options", "{'sound': {'volume': 3}}");
        assertThat(game().engine().options()).isEmpty();
        assertThat(answers).endsWith(false);
    }
}
