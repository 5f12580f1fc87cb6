package dev.wayfare.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.WebSocketRoute;
import dev.wayfare.api.Engine;
import dev.wayfare.api.Game;
import dev.wayfare.lab.Trial;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BrowserIT extends Browsing {
    private static final List<String> ROUTE = List.of("junction", "saint-diesel", "cinder-wells", "lantern");
    private static final Set<String> SIGHTS = Set.of("shop", "bandits-meet", "overload", "town");

    /** A game played in this process: the pages that it opened, and how it ended. */
    private record Journey(long seed, List<String> pages, String ending, double money) {}

    /** Buys nothing, and otherwise takes the first open choice. */
    private static String pick(String page, List<String> open) {
        return page.equals("shop") ? "leave" : open.get(0);
    }

    /** The first seed whose journey is short and has a shop, bandits, an overload and a town. */
    private static Journey journey() {
        try (Engine engine = Installation.builder().build()) {
            for (long seed = 0; seed < 1000; seed++) {
                Trial game = new Trial(engine.newGame(seed));
                List<String> pages = new ArrayList<>();
                for (int leg = 0; game.tickUntilStopped().game().status() != Game.Status.OVER; ) {
                    if (game.game().status() == Game.Status.IDLE) {
                        game.act("travel", "town", ROUTE.get(leg++ % ROUTE.size()));
                    } else {
                        pages.add(game.prompt().page());
                        game.choose(pick(game.prompt().page(), game.openChoices()));
                    }
                }
                if (pages.containsAll(SIGHTS) && pages.size() < 20 && game.get("day") < 22) {
                    return new Journey(seed, pages, game.game().view().ending().orElseThrow(), game.get("money"));
                }
            }
        }
        throw new AssertionError("no seed has it all");
    }

    private String stat(String id) {
        return page.locator("[data-stat=" + id + "] .amount").textContent();
    }

    @ParameterizedTest
    @CsvSource({"1280, false", "360, true"})
    void aJourneyInTheBrowserIsTheSameGameAsInTheEngine(int width, boolean byKeyboard) throws IOException {
        Journey expected = journey();
        open("", width);
        page.locator(".setting:has-text('Wasteland') input[name=seed]").fill("" + expected.seed());
        page.keyboard().press("Enter");
        for (String speed : List.of("1×", "2×", "4×")) {
            page.locator(".pace button:text-is('" + speed + "')").click();
        }
        List<String> pages = new ArrayList<>();
        for (int leg = 0, input = 1; ; input++) {
            page.waitForSelector(".game:not(.running)[data-inputs='" + (input - 1) + "']");
            assertFitsTheWidth();
            if (page.locator(".ending").count() > 0) {
                break;
            }
            Locator target;
            if (page.locator(".dialog").count() == 0) {
                target = page.locator("[data-place=" + ROUTE.get(leg++ % ROUTE.size()) + "]");
            } else {
                String id = page.locator(".dialog").getAttribute("data-page");
                pages.add(id);
                List<String> open = page.locator(".dialog .choice[aria-disabled=false]").all().stream()
                        .map(choice -> choice.getAttribute("data-choice"))
                        .toList();
                target = page.locator(".dialog [data-choice=" + pick(id, open) + "]");
                if (id.equals("bandits-meet")) {
                    assertThat(target.textContent()).contains("25%", "They feel like talking");
                }
            }
            String digit = target.getAttribute("aria-keyshortcuts");
            if (!byKeyboard) {
                target.click();
            } else if (digit != null) {
                page.keyboard().press(digit);
            } else {
                target.press("Enter");
            }
        }
        assertThat(pages).isEqualTo(expected.pages());
        assertThat(page.locator(".ending").getAttribute("data-ending")).isEqualTo(expected.ending());
        assertThat(stat("money").replace(",", "")).isEqualTo("" + (long) expected.money());
        assertThat(page.locator(".charts figcaption").allTextContents())
                .anyMatch(caption -> caption.startsWith("Food300"));
        page.locator("button:text-is('Same seed again')").click();
        page.waitForSelector(".game.idle[data-inputs='0']");
    }

    @Test
    void aReloadADroppedLineAndAnotherLanguageAllKeepTheGame() throws IOException {
        open("wasteland --seed 7", 1280);
        page.locator("[data-stat=weight]").focus();
        assertThat(page.locator("#terms-weight").innerText()).containsPattern("(?s)Food\\s+\\+180.*Oxen\\s+\\+800");
        page.locator("[data-place=junction]").click();
        page.waitForSelector(".log li:has-text('last wagon')");
        page.keyboard().press("p");
        page.waitForSelector(".paused");
        String miles = stat("distance");

        List<WebSocketRoute> lines = new CopyOnWriteArrayList<>();
        page.routeWebSocket(Pattern.compile("socket"), line -> lines.add(line.connectToServer()));
        page.reload();
        page.waitForSelector(".paused");
        lines.get(0).close();
        page.waitForSelector(".offline:has-text('connection is lost')");
        page.waitForSelector(
                ".offline:empty",
                new com.microsoft.playwright.Page.WaitForSelectorOptions()
                        .setState(com.microsoft.playwright.options.WaitForSelectorState.ATTACHED));

        page.selectOption(".language", "ru");
        page.waitForSelector(".log:has-text('Журнал') li:has-text('День 1')");
        assertThat(page.locator(".log").textContent()).doesNotContainPattern("[a-z]{3}");
        page.selectOption(".language", "zh");
        page.waitForSelector(".log:has-text('日志') li:has-text('last wagon')");
        assertThat(stat("distance")).isEqualTo(miles);
    }

    @Test
    void aWritersSettingNeedsNoWebCodeAndItsMarkupStaysText() throws IOException {
        String markup = "<img src=x onerror=alert(1)>";
        wayfare.write("more/tale/mod.json", """
                {"id": "tale", "version": "1.0.0", "setting": true, "plugins": ["triggers"], "name": "<b>Tale</b>"}""");
        wayfare.write(
                "more/tale/content/stats.json",
                "{\"luck\": {\"start\": 1, \"max\": 9, \"label\": \"" + markup + "\"}}");
        wayfare.write(
                "more/tale/content/triggers.json",
                "{\"t\": {\"on\": \"tick\", \"do\": \"open('door')\", \"text\": \"" + markup + "\"}}");
        wayfare.write("more/tale/content/dialogs.json", """
                {"door": {"text": "%s", "choices": {"force": {"text": "Force", "requires": "luck >= 5"},
                                                    "knock": {"text": "Knock", "do": ["luck += 2", "end('in')"]}}}}""".formatted(markup));
        wayfare.write("more/broken/mod.json", "{\"id\": \"broken\", \"version\": \"one\"}");
        open("--mods more", 360);
        page.locator("a:has-text('Mods')").click();
        assertThat(page.locator(".problem").textContent()).contains("broken, mod.json:1:29", "is not a version");
        assertFitsTheWidth();
        page.goBack();
        page.locator(".setting:has-text('<b>Tale</b>') button[type=submit]").click();
        page.locator("button:text-is('Next')").click();
        assertThat(page.locator("[data-choice=force]").textContent()).contains(markup + ": at least 5 needed");
        assertThat(page.locator("#dialog-text, .log .text, .tile .label").allTextContents())
                .containsExactly(markup, markup, markup);
        page.locator("[data-choice=knock]").click();
        page.waitForSelector(".ending:has-text('The end')");
    }

    @Test
    void aJarDrawsItsOwnPanelAndEveryStandardOneIsDrawn() throws IOException {
        new Jar(work, "gadget")
                .plugin("Gadget", """
                        static final Stat FOOD = Stat.named("food");
                        static final Text T = Text.verbatim("Gadget");
                        public void init(Setup setup) {
                            Formula speed = setup.formula("speed");
                            setup.panel("dial", view -> java.util.Optional.of(new Panel.Custom("dial.js",
                                    Data.EMPTY.with("food", view.get(FOOD)), new Panel.Cards(T, java.util.List.of()))));
                            setup.panel("sum", view -> java.util.Optional.of(new Panel.Forecast(T, Panel.Format.WHOLE, speed.explain(view, Data.EMPTY))));
                            setup.panel("art", view -> java.util.Optional.of(new Panel.Pixels(T, 2, java.util.List.of(0xFFFF0000, 0, 0, 0xFF00FF00))));
                            setup.action("feed", (view, player) -> java.util.Optional.of(Action.of(T, new Action.Range("n", T, 1, 9, true))),
                                    (world, act) -> { world.add(FOOD, (Double) act.arguments().get("n")); world.cue("ding", Data.EMPTY); });
                        }""")
                .file("assets/dial.js", """
                        export default (root, host) => {
                          root.onclick = () => host.act("feed", { n: 2 });
                          return { update: (data) => (root.textContent = "dial " + data.food), cue: (cue) => (root.title = cue.kind) };
                        };""")
                .writeTo(work.resolve("more/gadget.jar"));
        open("wasteland --mods more", 1280);
        page.locator(".custom:text-is('dial 300')").click();
        page.waitForSelector(".custom[title=ding]:text-is('dial 302')");
        page.locator(".actions input[name=n]").fill("5");
        page.keyboard().press("Enter");
        page.waitForSelector(".custom:text-is('dial 307')");
        assertThat(page.locator("[data-panel=sum]").innerText()).contains("Travelling light");
        assertThat(page.locator("[data-panel=art] rect").count()).isEqualTo(2);
    }

    @Test
    void whileDevelopingThePageFollowsTheFilesAndTheConsole() throws IOException {
        wayfare.run("new setting tower");
        open("tower --dev --seed 1 --mods tower", 1280);
        Locator console = page.locator(".console input");
        Consumer<String> type = command -> {
            console.fill(command);
            console.press("Enter");
        };
        type.accept("fire storylets/Barrel");
        page.getByText("knocking about in the surf").waitFor();
        Path file = work.resolve("tower/content/scenes.yarn");
        Files.writeString(file, Files.readString(file).replace("in the surf", "<b>by the steps</b>"));
        page.getByText("knocking about <b>by the steps</b>").waitFor();
        Files.writeString(file, Files.readString(file).replace("row_chance", "row_chanec"));
        page.getByText("Did you mean \"row_chance\"?").waitFor();
        page.getByText("Stay by the lamp").click();
        page.locator("main[data-inputs='1']").waitFor();
        type.accept("undo");
        page.getByText("Stay by the lamp").waitFor();
        assertFitsTheWidth();
    }
}
