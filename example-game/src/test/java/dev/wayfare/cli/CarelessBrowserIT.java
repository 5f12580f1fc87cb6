package dev.wayfare.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The page, in the hands of someone who clicks twice, and on a server that goes away. */
class CarelessBrowserIT extends Browsing {
    private void write(String file, String json) throws IOException {
        wayfare.write("mods/" + file, json.replace('\'', '"').replace('`', '\''));
    }

    @BeforeEach
    void writeASetting() throws IOException {
        write("t/mod.json", "{'id': 't', 'version': '1.0.0', 'setting': true, 'plugins': ['triggers']}");
        write("t/content/stats.json", "{'bought': {}}");
        write("t/content/triggers.json", "{'s': {'on': 'start', 'do': 'open(`shop`)'}}");
        write(
                "t/content/dialogs.json",
                "{'shop': {'text': 'x', 'choices': {'buy': {'text': 'Buy', 'do': 'bought += 1', 'next': 'shop'}}}}");
    }

    @Test
    void aDoubleClickOrADoubleTapBuysOneAndANamedSaveSaysWhenItFails() throws IOException {
        open("t --mods mods", 1280);
        Locator buy = page.locator("[data-choice=buy]");
        buy.dblclick(new Locator.DblclickOptions().setDelay(60));
        page.waitForSelector("[data-inputs='1']");
        buy.click();
        page.waitForSelector("[data-inputs='2']");
        page.mouse().down();
        page.mouse().up();
        page.locator(".bar > button[aria-label=Save]").click();
        page.locator("#save-box [name=name]").fill("Очень длинное название моего каравана №1");
        page.keyboard().press("Enter");
        page.waitForSelector(".notice:has-text('Saved: Очень')");
        assertThat(page.locator("[data-stat=bought] .amount").innerText()).isEqualTo("2");

        page.locator(".bar > button[aria-label=Save]").click();
        server.close();
        page.waitForSelector(".offline:has-text('connection is lost')");
        page.locator("#save-box button:text-is('Save')").click();
        page.waitForSelector("#save-box[open]:has-text('this is not saved')");
        page.close();
        errors.removeIf(error -> error.contains("WebSocket"));
    }

    @Test
    void theTrailAndAPauseOutliveTheServerAndAGameThatDoesNotLoadIsTriedAgain() throws IOException {
        open("wasteland --seed 7", 1280);
        page.locator("[data-place=cinder-wells]").click();
        page.waitForSelector(".traveller.moving");
        page.locator("[aria-label=Pause]").click();
        page.waitForSelector(".paused");
        page.locator(".bar > button[aria-label=Save]").click();
        page.locator("#save-box [name=name]").fill("mark");
        page.keyboard().press("Enter");
        page.waitForSelector(".notice:has-text('Saved')");
        String trail = page.locator(".trail").getAttribute("points");
        String game = page.url().substring(page.url().indexOf('#'));
        page.close();
        server.close();

        write("mine/mod.json", "{'id': 'wasteland', 'version': '9.0.0', 'setting': true}");
        write("mine/content/stats.json", "{");
        open("--mods mods", 1280);
        page.navigate(server.address() + game);
        page.waitForSelector(".notice:has-text('the file ends too soon')");
        assertThat(page.url()).endsWith(game);
        page.close();
        server.close();

        open("", 1280);
        page.navigate(server.address() + game);
        page.waitForSelector(".paused");
        assertThat(page.locator(".trail").getAttribute("points"))
                .isEqualTo(trail)
                .contains(" ");
    }

    @Test
    void aBrokenAddOnShowsOnTheHomePageAndABrokenFileOnTheModsPageWhileDeveloping() throws Exception {
        write("extra/mod.json", "{'id': 'extra', 'version': '1.0.0', 'requires': {'t': '*'}}");
        write("extra/content/values.json", "{'v': 'gld'}");
        open("--dev --mods mods", 1280);
        page.locator("a.trouble").click();
        page.waitForSelector(".problem:has-text('gld')");
        write("t/content/stats.json", "{");
        Served.await(
                "the broken file is listed",
                () -> new Person(server).get("/api/mods?setting=t").body().contains("the file ends too soon"));
        page.locator(".logo").click();
        page.locator("article:has(h2:text-is('t')) button:text-is('New game')").click();
        page.waitForSelector(".console:has-text('Not reloaded')");
    }

    @Test
    void aProfileThatWasSetAsideIsMergedFromTheHomePage() throws IOException {
        Path folder = Files.createDirectories(work.resolve(".wayfare/saves/ascent"));
        String profile = ProfilesIT.profile(3, "a");
        Files.writeString(folder.resolve("profile-before-0123456789ab.json"), profile);
        open("", 360);
        page.locator(".saves li:has-text('An earlier profile') button:text-is('Merge')")
                .click();
        page.waitForSelector(".notice:has-text('It is merged')");
        assertThat(folder.resolve("profile.json")).content().contains("\"lives\":3");
        assertThat(page.locator(".saves li").count()).isZero();
    }
}
