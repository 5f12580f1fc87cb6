package dev.wayfare.cli;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.ScreenshotAnimations;
import java.io.IOException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Pages with several speakers. The screenshots are left in {@code target/screenshots}. */
class SpeechBrowserIT extends Browsing {
    private void photograph(String name) {
        assertFitsTheWidth();
        page.screenshot(new Page.ScreenshotOptions()
                .setAnimations(ScreenshotAnimations.DISABLED)
                .setPath(Installation.BUILT.resolveSibling(
                        "screenshots/" + name + "-" + page.viewportSize().width + ".png")));
    }

    @ParameterizedTest
    @ValueSource(ints = {1280, 320})
    void eachLineIsAParagraphUnderItsSpeakerAndALongPageIsReadFromTheTop(int width) throws IOException {
        Quarrel.writeTo(work);
        open(Quarrel.ARGUMENTS, width);
        assertThat(page.locator(".dialog h3")).hasText(new String[] {"Wren", "Old Tom", "<b>A voice</b>"});
        assertThat(page.locator(".turn").first().locator("p"))
                .hasText(new String[] {"Twenty to cross.", "And no haggling."});
        assertThat(page.locator(".turn em")).hasText("no");
        assertThat(page.locator("#dialog-text > p")).containsText("The river");
        assertThat(page.locator(".dialog img")).hasCount(2);
        assertThat(page.locator(".portrait").last()).hasJSProperty("complete", true);
        photograph("speech");

        page.keyboard().press("1");
        assertThat(page.locator(".turn")).hasCount(30);
        page.keyboard().press("ArrowDown");
        assertThat(page.locator(".choice")).isInViewport();
        photograph("speech-long");

        page.keyboard().press("Enter");
        assertThat(page.locator("#dialog-text").getByText("Offer 1 of part 3.")).isInViewport();
        assertThat(page.locator(".dialog")).isFocused();
        assertThat(page.locator(".dialog h3")).hasText("Wren");
        assertThat(page.locator("#dialog-text > p")).hasCount(30);
        photograph("speech-alone");
    }
}
