package dev.wayfare.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The mods page and the options of a new game. The screenshots are left in {@code target/screenshots}. */
class ManagerBrowserIT extends Browsing {
    private static final String DROP = ".manager input[type=file]";

    @TempDir
    static Path shared;

    private static Examples examples;

    @BeforeAll
    static void buildTheExamples() throws IOException {
        examples = Examples.build(shared);
    }

    private void openWith(List<String> installed, int width) throws IOException {
        Path mods = Files.createDirectories(work.resolve(".wayfare/mods"));
        for (String name : installed) {
            Files.copy(examples.jar(name), mods.resolve(name + ".jar"));
        }
        open("--seed 1", width);
    }

    private void showMods() {
        page.navigate(server.address() + "#/mods/wasteland");
        page.waitForSelector(".manager");
    }

    private void newGame() {
        page.navigate(server.address() + "#/");
        page.locator(".setting:has-text('Wasteland') button:text-is('New game')")
                .click();
    }

    private String playingOnTheCommandLine() {
        return wayfare.run("run wasteland --seed 1 --max-ticks 1 --json")
                .json()
                .get("mods")
                .toString();
    }

    private void photograph(String name) {
        assertFitsTheWidth();
        page.screenshot(new Page.ScreenshotOptions()
                .setPath(Installation.BUILT.resolveSibling(
                        "screenshots/" + name + "-" + page.viewportSize().width + ".png")));
    }

    @Test
    void zipsAreInstalledOrderedAndRemovedAndAJarIsRefused() throws IOException {
        openWith(List.of(), 1280);
        showMods();
        page.setInputFiles(DROP, new Path[] {ManagerIT.zip(work, "few", 2), ManagerIT.zip(work, "many", 9)});
        page.waitForSelector(".notice:has-text('many.zip is installed')");
        page.waitForSelector(".mods section:not(.manager) li:has-text('many')");
        page.locator("[aria-label='Load earlier: many']").click();
        page.waitForSelector(".manager li:first-child[data-mod=many]");
        assertThat(playingOnTheCommandLine()).endsWith("\"many\",\"few\"]");

        page.setInputFiles(DROP, examples.jar("pass"));
        page.waitForSelector(".notice:has-text('A jar is code')");
        // The browser reports the refusal's status as an error of its own.
        page.waitForCondition(() -> errors.removeIf(error -> error.contains("400")));

        page.onceDialog(dialog -> dialog.accept());
        page.locator("[aria-label='Remove: many']").click();
        page.waitForCondition(() -> page.locator("[data-mod=many]").count() == 0);
        assertThat(work.resolve(".wayfare/mods").toFile().list()).containsExactly("few.zip");
    }

    @Test
    void disablingAsksFirstAndSaysWhatGoesWithIt() throws IOException {
        openWith(List.of("weather", "acid-rain"), 1280);
        newGame();
        page.locator("#options button:text-is('Begin')").click();
        page.locator(".bar > button[aria-label=Save]").click();
        page.locator("#save-box [name=name]").fill("stormy");
        page.keyboard().press("Enter");
        page.waitForSelector(".notice:has-text('Saved: stormy')");
        showMods();

        List<String> asked = new CopyOnWriteArrayList<>();
        page.onDialog(dialog -> {
            asked.add(dialog.message());
            if (asked.size() == 1) {
                dialog.dismiss();
            } else {
                dialog.accept();
            }
        });
        page.locator("[data-mod=weather] input").click();
        page.waitForCondition(() -> !asked.isEmpty());
        assertThat(asked.get(0)).contains("Disable weather?", "go with it: acid-rain", "stormy (wasteland)");
        page.waitForSelector("[data-mod=weather] input:checked");
        assertThat(playingOnTheCommandLine()).contains("weather");

        page.locator("[data-mod=weather] input").click();
        page.waitForSelector(".mods section:not(.manager) li:has-text('weather'):has-text('disabled')");
        assertThat(playingOnTheCommandLine()).endsWith("\"wasteland\"]");
        newGame();
        page.waitForSelector("[data-place=junction]");
        assertThat(page.locator(".map svg rect").count()).isZero();
    }

    @ParameterizedTest
    @ValueSource(ints = {1280, 360})
    void aNewGameAsksForTheOptionsAndItsMapHasWhatEachModAdds(int width) throws IOException {
        openWith(Examples.ALL, width);
        showMods();
        page.waitForSelector(".mods section:not(.manager) li:has-text('Traders take cargo')");
        photograph("mods");

        newGame();
        page.locator("#options [name=storms]").fill("8");
        page.keyboard().press("Escape");
        page.waitForCondition(() -> page.locator("#options").count() == 0);
        newGame();
        assertThat(page.locator("#options [name=storms]").inputValue()).isEqualTo("3");
        page.locator("#options [name=storms]").fill("4");
        page.locator("#options [name=season]").selectOption("wild");
        page.locator("#options [name=passes_kept]").check();
        photograph("options");
        page.locator("#options button:text-is('Begin')").click();

        page.waitForSelector("[data-place=parcel] img");
        assertThat(page.locator(".map svg rect[width='220']").count()).isEqualTo(4);
        page.waitForFunction("[...document.images].every(image => image.naturalWidth > 0)");
        photograph("map");
    }
}
