package dev.wayfare.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonParser;
import com.microsoft.playwright.Browser;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.BoundingBox;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Rift in a real browser. The game does not wait for a slow one, so every move here ends at a wall, and no monster hits back. */
class RiftBrowserIT extends Browsing {
    private static final String GAME = "rift --seed 1 --mods yard";
    private static final int WALL = 450;

    /** One wave of one monster, whose shape the drawing does not know, standing against the wall. */
    @BeforeEach
    void addALevelBeforeTheFirst() throws IOException {
        wayfare.write("yard/mod.json", "{\"id\": \"yard\", \"version\": \"1\", \"requires\": {\"rift\": \"*\"}}");
        wayfare.write("yard/content/monsters.json", """
                {"sack": {"name": "Sack", "experience": 70, "drops": {"tusk": 2, "jelly": 1},
                  "body": {"width": 120, "base": {"max_health": 25}, "look": {"shape": "sack", "colour": "#ff00ff"}}}}""");
        writeLevel("\"scenery/mosswood.json\"");
    }

    private void writeLevel(String scenery) throws IOException {
        wayfare.write("yard/content/levels.json", """
                {"mosswood": {"needs": "yard"},
                 "yard": {"name": "Yard", "about": "Quiet.", "width": 900, "scenery": SCENERY,
                   "waves": {"only": {"at": 150, "ahead": 300, "monsters": [{"monster": "sack", "x": 300}]}}}}""".replace("SCENERY", scenery));
    }

    private void await(String selector) {
        page.locator(".brawl " + selector).waitFor();
    }

    private void awaitAt(int player, int x) {
        await(".way [data-player='" + player + "'][aria-valuenow='" + x + "']");
    }

    private void awaitLog(String words) {
        page.locator("[role=log]").getByText(words).waitFor();
    }

    private void press(String keys) {
        List.of(keys.split(" ", -1)).forEach(page.keyboard()::press);
    }

    private void hold(String key, Runnable until) {
        page.keyboard().down(key);
        until.run();
        page.keyboard().up(key);
    }

    /** Presses keys in the menu, and checks where they have taken the focus. */
    private void reach(String keys, String key) {
        press(keys);
        assertThat(page.locator(":focus").getAttribute("data-key")).isEqualTo(key);
    }

    private Locator card(String key) {
        return page.locator(".brawl [data-key='" + key + "']");
    }

    private void awaitAttack(int amount) {
        await("[data-attribute=attack] b:text-is('" + amount + "')");
    }

    private void awaitColour(String pixel) {
        page.waitForCondition(() -> (boolean) page.locator(".brawl > canvas").evaluate("""
                (canvas, pixel) => new Uint32Array(canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data.buffer)
                  .includes(new Uint32Array(Uint8Array.from(JSON.parse(pixel)).buffer)[0])""", pixel));
    }

    @Test
    void onePlayerFightsCraftsEquipsLearnsAndGoesHomeByKeyboard() throws IOException {
        open(GAME, 1100);
        await("[data-key='enter/yard']:focus");
        List<String> fetched = new CopyOnWriteArrayList<>();
        page.onRequest(request -> fetched.add(request.url()));
        press("Enter");
        awaitColour("[255, 0, 255, 255]");
        assertThat(fetched)
                .filteredOn(url -> url.contains("/scenery/"))
                .singleElement()
                .asString()
                .endsWith("/mosswood.json");

        hold("d", () -> awaitAt(1, WALL));
        hold("f", () -> awaitLog("Swordsman reaches level 2"));
        reach("e d s", "craft/tusk-arms");
        press("f");
        awaitLog("Crafted: Tusk-edged arms");
        reach("w a", "tab/gear");
        awaitAttack(15);
        reach("s", "equip/tusk-arms");
        press("Enter");
        awaitAttack(21);
        reach("d d s", "learn/keen");
        press("Space");
        await("[data-key='learn/keen'][aria-current]");
        reach("w d s s s", "carry/whirl");
        press("f");
        await("[data-key='place/1']:has-text('Whirl')");

        press("Escape");
        assertThat(page.locator(".deck [data-button=skill-1]").getAttribute("aria-label"))
                .isEqualTo("Whirl");
        hold("ArrowRight", () -> awaitLog("Cleared Yard"));
        await("[data-key='enter/mosswood']:focus");
    }

    @Test
    void aloneTheMenuStopsTheFightOpensOnNothingThatActsAndLeadsBackToCamp() throws IOException {
        open(GAME, 360);
        card("tab/heroes").click();
        card("hero/ranger").click();
        card("tab/levels").click();
        card("enter/yard").click();
        await(".meter:has-text('Stored time')");
        reach("e", "tab/gear");
        assertThat(page.locator(".brawl nav button").allInnerTexts())
                .containsExactly("Gear", "Craft", "Talents", "Skills", "Camp", "Keys");
        await("[data-attribute=period]:has-text('Slowness')");
        String save = server.address() + "api/games/" + page.url().replaceFirst(".*/", "") + "/save";
        page.waitForCondition(() -> {
            String before = page.request().get(save).text();
            page.waitForTimeout(500);
            return before.equals(page.request().get(save).text());
        });

        card("tab/camp").click();
        card("retreat").click();
        await("[data-key='enter/yard']");
    }

    @Test
    void twoPlayersShareAKeyboardAndOneFightsOnWhileTheOtherIsInTheMenu() throws IOException {
        open(GAME, 1100);
        await("[data-key='enter/yard']:focus");
        reach("m", "hero/ranger");
        press("j");
        await("[data-key='hero/ranger'][aria-current]");
        reach("ArrowUp ArrowUp ArrowLeft ArrowDown", "enter/yard");
        press("j");
        awaitAt(2, 75);

        hold(
                "a",
                () -> hold("ArrowRight", () -> {
                    awaitAt(1, 0);
                    awaitAt(2, WALL);
                }));
        hold("j", () -> awaitLog("Ranger reaches level 2"));
        reach("m ArrowRight ArrowDown", "craft/tusk-arms");
        press("j");
        awaitLog("Crafted: Tusk-edged arms");
        reach("ArrowUp ArrowLeft ArrowDown", "equip/tusk-arms");
        press("j");
        awaitAttack(21);
        press("e");
        awaitAttack(15);
        hold("ArrowLeft", () -> awaitAt(2, 0));
    }

    @Test
    void aPhoneIsPlayedByTouchAndTheViewFitsItEitherWayUp() throws IOException {
        open(
                GAME,
                new Browser.NewPageOptions()
                        .setViewportSize(360, 640)
                        .setHasTouch(true)
                        .setIsMobile(true));
        card("tab/heroes").tap();
        card("hero/ranger").tap();
        await("[data-key='hero/ranger'][aria-current]");
        card("tab/levels").tap();
        card("enter/yard").tap();
        touch(".stick", 0.95, () -> awaitAt(1, WALL));
        touch("[data-button=attack]", 0.5, () -> awaitLog("Ranger reaches level 2"));
        assertThePadIsInSight();

        page.locator(".opener").tap();
        for (String key : List.of(
                "tab/craft",
                "craft/tusk-arms",
                "tab/gear",
                "equip/tusk-arms",
                "tab/talents",
                "learn/keen",
                "tab/skills",
                "place/2",
                "carry/cleanse")) {
            card(key).tap();
        }
        await("[data-key='place/2']:has-text('Cleanse')");
        card("tab/gear").tap();
        awaitAttack(25);
        card("unequip/weapon").tap();
        awaitAttack(19);
        card("close").tap();
        page.setViewportSize(640, 360);
        assertThePadIsInSight();
    }

    /** Keeps a finger on something, at a part of its width, for as long as it takes. */
    private void touch(String selector, double across, Runnable until) {
        await(selector);
        BoundingBox box = page.locator(selector).boundingBox();
        CDPSession screen = page.context().newCDPSession(page);
        String finger = "{x: " + (box.x + across * box.width) + ", y: " + (box.y + box.height / 2) + "}";
        screen.send(
                "Input.dispatchTouchEvent",
                JsonParser.parseString("{type: touchStart, touchPoints: [" + finger + "]}")
                        .getAsJsonObject());
        until.run();
        screen.send(
                "Input.dispatchTouchEvent",
                JsonParser.parseString("{type: touchEnd, touchPoints: []}").getAsJsonObject());
    }

    private void assertThePadIsInSight() {
        assertFitsTheWidth();
        assertThat(page.locator(".stick, .deck button, .opener").all())
                .hasSize(9)
                .allSatisfy(control -> {
                    assertThat(control.boundingBox().width).isGreaterThanOrEqualTo(44);
                    assertThat(control.evaluate("""
                    control => {
                      const { x, y, width, height, bottom } = control.getBoundingClientRect();
                      return bottom <= innerHeight && control.contains(document.elementFromPoint(x + width / 2, y + height / 2));
                    }""")).isEqualTo(true);
                });
    }

    @Test
    void aGamepadPlaysAmongAModsSceneryAndAFloodOfKeysIsSentAsThirtyMessagesASecondAtMost() throws IOException {
        wayfare.write("yard/assets/wall.svg", """
                <svg xmlns="http://www.w3.org/2000/svg" width="80" height="40"><rect width="80" height="40" fill="#0ff"/></svg>""");
        wayfare.write(
                "yard/assets/scenery/yard.json",
                "{\"layers\": [{\"shape\": \"dunes\", \"colour\": \"no colour\"}, {\"image\": \"wall.svg\"}]}");
        writeLevel("null");
        open(GAME, 900);
        await("[data-key='enter/yard']:focus");
        page.evaluate(
                "() => { window.pad = { mapping: 'standard', axes: [0, 0], buttons: [{ pressed: true }] }; navigator.getGamepads = () => [null, { mapping: '', axes: [-1, 0], buttons: [] }, pad]; }");
        awaitColour("[0, 255, 255, 255]");
        page.evaluate("() => { pad.buttons = []; pad.axes[0] = 1; }");
        awaitAt(1, WALL);
        page.evaluate("() => { pad.axes[0] = 0; pad.buttons[2] = { pressed: true }; }");
        awaitLog("Swordsman reaches level 2");
        page.evaluate("() => { pad.buttons = []; }");

        Object busiest = page.evaluate("""
                async () => {
                  const [sent, send] = [[], WebSocket.prototype.send];
                  WebSocket.prototype.send = function (message) { sent.push(performance.now()); send.call(this, message); };
                  while (sent.length < 45) {
                    for (const code of ['KeyA', 'KeyW', 'KeyS', 'Digit4']) {
                      for (const type of ['keydown', 'keyup']) document.body.dispatchEvent(new KeyboardEvent(type, { code }));
                    }
                    await new Promise((done) => setTimeout(done));
                  }
                  return Math.max(...sent.map((from) => sent.filter((at) => at >= from && at < from + 1000).length));
                }""");
        assertThat((int) busiest).isLessThanOrEqualTo(30);
    }
}
