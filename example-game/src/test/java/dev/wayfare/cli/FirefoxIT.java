package dev.wayfare.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The page in a second browser. The other browser tests all use Chromium. */
@Tag("heavy")
class FirefoxIT {
    @TempDir
    Path work;

    /** Waits until the game has stopped after so many inputs, and gives its stats and its open page as text. */
    private static String shownAfter(int inputs, Firefox firefox) throws Exception {
        firefox.await(".game:not(.running)[data-inputs='" + inputs + "']");
        return firefox.evaluate(
                "[...document.querySelectorAll('[data-stat] .amount, .dialog')].map(part => part.textContent)");
    }

    @Test
    void aGameIsPlayedExportedAndImportedAndGoesOn() throws Exception {
        try (Firefox firefox = new Firefox(work.resolve("firefox"));
                Served server = Served.start(new Installation(Installation.BUILT, work), "--port 0")) {
            firefox.open(server.address());
            String wasteland = ".setting:has(img[src='/covers/wasteland']) ";
            firefox.type(wasteland + "[name=seed]", "7");
            firefox.click(wasteland + "[type=submit]");
            firefox.click("[data-place=cinder-wells]");
            assertThat(shownAfter(1, firefox)).contains("Cinder Wells");
            firefox.click("[data-page=town] .choice");
            String exported = shownAfter(2, firefox);

            firefox.click(".bar > button[aria-label=Save]");
            firefox.click("#save-box a[href$='/save']");
            Path save = firefox.awaitDownload("wasteland-7-save.json");
            firefox.click("#save-box button.plain");
            // The game moves on, so that only the file can bring back what was exported.
            firefox.click("[data-place=lantern]");
            String later = shownAfter(3, firefox);
            assertThat(later).isNotEqualTo(exported);

            firefox.click(".logo");
            firefox.upload(".saves input[type=file]", save);
            assertThat(shownAfter(2, firefox)).isEqualTo(exported);
            firefox.click("[data-place=lantern]");
            assertThat(shownAfter(3, firefox)).isEqualTo(later);

            // Errors arrive in order, so this one shows both that they are heard and that none is still on its way.
            firefox.evaluate("console.error('the end')");
            Served.await("the last error is heard", () -> firefox.errors.contains("the end"));
            assertThat(firefox.errors).containsExactly("the end");
        }
    }
}
