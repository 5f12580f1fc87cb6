package dev.wayfare.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.BoundingBox;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The dice table's drawing, in a real browser. Windows are narrow, since WebGL may be drawn in software. */
class TavernBrowserIT extends Browsing {
    /** The moves that are the first seat's: two in the opening, and one in each round. */
    private static final List<Integer> OWN_MOVES = List.of(0, 4, 8, 15, 18);

    private void await(String phase, int moves) {
        page.locator(".tavern[data-phase=" + phase + "][data-moves='" + moves + "']")
                .waitFor();
    }

    private Locator showsSwitch() {
        return page.locator(".tavern [role=switch]");
    }

    /** Drags up the table and a little to the left, and does not let go. */
    private void drag() {
        BoundingBox felt = page.locator(".felt").boundingBox();
        page.mouse().move(felt.x + felt.width / 2, felt.y + 0.8 * felt.height);
        page.mouse().down();
        page.mouse().move(felt.x + felt.width / 2 - 10, felt.y + 0.57 * felt.height);
    }

    private double slider(String name) {
        return Double.parseDouble(page.locator(".sliders [name=" + name + "]").inputValue());
    }

    @Test
    void aMatchIsPlayedToItsEndByDraggingAndWithACard() throws IOException {
        open("tavern-dice --seed 3", 360);
        showsSwitch().click();
        for (int move : OWN_MOVES) {
            await("aiming", move);
            assertThat(page.locator(".mover").innerText()).startsWith("Your move");
            if (move == 0) {
                assertThat(page.locator(".why").innerText()).contains("The opening is throws only", "each die once");
                assertThat(page.locator(".standing .name").first().innerText()).isEqualTo("(you) The Stranger");
                assertThat(smallestType(".standing small, .dock button, .dock button span"))
                        .isGreaterThanOrEqualTo(10);
            }
            if (move == 15) {
                assertThat(page.locator(".mover").innerText()).containsPattern("Last\\hmove");
                assertThat(page.locator(".rule").innerText()).contains("Round 2 of 3", "the zone moves");
                flipAnEnemyDie();
            } else {
                drag();
                assertThat(slider("direction")).isBetween(1.0, 20.0);
                assertThat(slider("power")).isBetween(0.35, 0.49);
                assertFitsTheWidth();
                page.mouse().up();
            }
        }
        page.locator(".tavern[data-phase=last]").waitFor();
        assertThat(page.locator(".ending").count()).isZero();
        page.locator(".switches .result").click();
        assertThat(page.locator(".ending h2").innerText()).contains("pot");
        assertThat(page.locator("[role=log]").getByText("The Stranger throws").count())
                .isEqualTo(OWN_MOVES.size() - 1);
    }

    private void flipAnEnemyDie() {
        page.locator("[data-move=flip]").click();
        Locator die = page.locator(".targets button[aria-disabled=false][aria-label^='Old Maud']")
                .first();
        int pips = Integer.parseInt(die.locator(".face").getAttribute("aria-label"));
        die.click();
        page.keyboard().press("Enter");
        page.locator("[role=log]")
                .getByText("The Stranger flips Old Maud’s die to a " + (7 - pips))
                .waitFor();
        page.locator("[data-move=flip].spent").waitFor();
    }

    @Test
    void aPhoneOnItsSideHasTheTableAndEveryControlInSight() throws IOException {
        open("tavern-dice --seed 3", new Browser.NewPageOptions().setViewportSize(844, 390));
        showsSwitch().click();
        await("aiming", 0);
        assertThat(page.locator(".felt, .go, [data-move], .sliders input:visible")
                        .all())
                .hasSizeGreaterThan(10)
                .allSatisfy(this::assertInSight);
    }

    @Test
    void theSameKeysGiveTheSameHashWithShowsOnAndOff() throws IOException {
        open("tavern-dice --seed 3", 360);
        page.locator(".skip").click();
        throwByKeys();
        await("thinking", 1);
        await("result", 1);
        page.locator(".skip").click();
        JsonObject shown = exported("on.json");

        showsSwitch().click();
        page.locator(".logo").click();
        page.locator("article:has-text('Tavern Dice') [name=seed]").fill("3");
        page.keyboard().press("Enter");
        assertThat(showsSwitch().getAttribute("aria-checked")).isEqualTo("false");
        throwByKeys();
        assertThat(exported("off.json").get("hash")).isNotNull().isEqualTo(shown.get("hash"));
    }

    private void throwByKeys() {
        await("aiming", 0);
        for (String key : List.of("ArrowLeft", "ArrowDown", "d", "w")) {
            page.keyboard().press(key);
        }
        assertThat(List.of(slider("direction"), slider("power"), slider("start"), slider("pitch")))
                .containsExactly(2.0, 0.48, 0.55, 45.0);
        page.keyboard().press("Enter");
    }

    /** The game as it stands once each seat has thrown a die. */
    private JsonObject exported(String name) {
        await("aiming", 4);
        Path save = work.resolve(name);
        page.locator(".bar > button[aria-label=Save]").click();
        page.waitForDownload(() -> page.locator("#save-box a:text-is('Export')").click())
                .saveAs(save);
        page.keyboard().press("Escape");
        return wayfare.run("run tavern-dice --json --max-steps 0 --load " + save)
                .json();
    }
}
