package dev.wayfare.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;

class BrowserSavesIT extends Browsing {
    private void travel() {
        for (String speed : List.of("1×", "2×", "4×")) {
            page.locator(".pace button:text-is('" + speed + "')").click();
        }
        page.locator("[data-place=cinder-wells]").click();
    }

    private void saveAs(String name) {
        page.locator(".bar > button[aria-label=Save]").click();
        page.locator("#save-box [name=name]").fill(name);
        page.keyboard().press("Enter");
    }

    @Test
    void aGameOutlivesTheServerAndHasSlotsExportAndImport() throws IOException {
        open("wasteland --seed 7", 1280);
        travel();
        page.waitForSelector("[data-page=town]");
        saveAs("<b>1 wells");
        page.waitForSelector(".notice:has-text('Saved: <b>1 wells')");
        List<String> asked = new CopyOnWriteArrayList<>();
        page.onDialog(dialog -> {
            asked.add(dialog.message());
            dialog.accept();
        });
        saveAs("<b>1 wells");
        page.waitForCondition(() -> !asked.isEmpty());
        page.locator(".bar > button[aria-label=Save]").click();
        Path exported = work.resolve("exported.json");
        page.waitForDownload(() -> page.locator("#save-box a:text-is('Export')").click())
                .saveAs(exported);

        String game = page.url().substring(page.url().indexOf('#'));
        page.close();
        server.close();
        open("--without shops", 1280);
        page.navigate(server.address() + game);
        page.waitForSelector("[data-page=town]");
        page.waitForSelector(".notice:has-text('The mod shops no longer plays')");
        page.locator(".logo").click();
        page.locator("button:text-is('Continue')").click();
        page.waitForSelector("[data-page=town]");

        Path slot = work.resolve(".wayfare/saves/wasteland/slot-%3Cb%3E1+wells.json");
        Files.writeString(slot, "{\"wayfare\": \"sa");
        page.locator(".logo").click();
        page.locator(".saves li:has-text('<b>1 wells'):has-text('cut short') button:text-is('Load the one before')")
                .click();
        page.waitForSelector("[data-page=town]");
        page.locator(".logo").click();
        page.setInputFiles(".saves input[type=file]", exported);
        page.waitForSelector("[data-page=town]");
    }

    @Test
    void aFaultNamesItsModAndTheGameGoesOnWithoutIt() throws IOException {
        new Jar(work, "crash").plugin("Crash", SavesIT.CRASH).writeTo(work.resolve("more/crash.jar"));
        open("wasteland --seed 7 --mods more", 360);
        travel();
        assertThat(page.locator("[role=alertdialog]").textContent())
                .contains("crash", "StackOverflowError", "Save and quit");
        page.waitForSelector(".notice:has-text('A replay that reproduces this')");
        assertFitsTheWidth();
        page.locator(".notice button").click();
        page.locator("button:text-is('Go on without crash')").click();
        page.waitForSelector("[data-page=town]");
    }

    @Test
    void aModThatNeverReturnsIsNamedAndTheServerGoesOn() throws IOException {
        new Jar(work, "hang").plugin("Hang", SavesIT.HANG).writeTo(work.resolve("more/hang.jar"));
        open("wasteland --seed 7 --mods more", 1280);
        travel();
        page.waitForSelector(".notice:has-text('The mod hang has not returned')");
        page.locator(".logo").click();
        page.waitForSelector(".saves li:has-text('Autosave')");
    }
}
