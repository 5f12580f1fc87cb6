package dev.wayfare.cli;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The tutorial's ferry, with a typed name, speakers, emphasis and the panels of its collections. */
class PeopleBrowserIT extends Browsing {
    private static final String NAME = "<img src=x>[b]{day}[/b]";

    @ParameterizedTest
    @ValueSource(ints = {1280, 375})
    void aNameIsTypedAndStaysText(int width) throws IOException {
        TutorialsIT.copyOut("people.md", wayfare);
        open("ferry --mods ferry --seed 1", width);
        assertThat(page.locator(".speaker")).hasText("Wren");
        assertThat(page.locator(".dialog strong")).hasText("without a name");
        assertThat(page.locator(".portrait")).hasJSProperty("complete", true);
        assertThat(page.locator("[data-entry=tom] .meter")).hasText("Health4 / 6");

        page.keyboard().press("1");
        assertThat(page.locator("#answer")).hasValue("Heron");
        page.keyboard().press("Escape");
        page.keyboard().press("1");
        assertThat(page.locator("#answer")).isFocused();
        page.keyboard().type(NAME + "1");
        page.keyboard().press("Backspace");
        assertFitsTheWidth();
        page.keyboard().press("Enter");

        assertThat(page.locator(".dialog em")).hasText(NAME);
        page.reload();
        assertThat(page.locator("[data-panel=words] p")).hasText(NAME);
        assertThat(page.locator(".log strong").first()).hasText("Wren:");
        assertThat(page.locator("[data-panel=quests]")).containsText("The letter");
        assertFitsTheWidth();
    }
}
