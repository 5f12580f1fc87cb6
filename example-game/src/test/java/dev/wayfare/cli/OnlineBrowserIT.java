package dev.wayfare.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import java.io.IOException;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A shared server, in two browsers with cookies of their own. */
class OnlineBrowserIT extends Browsing {
    private Page other;

    @BeforeEach
    void serve() throws IOException {
        server = Served.command(wayfare, "serve --port 0");
        page = visit(700);
        other = visit(360);
    }

    @AfterEach
    void closeTheOther() {
        if (other != null) {
            other.close();
        }
    }

    private static void enter(Page browser, String button) {
        browser.locator(".who").click();
        browser.getByLabel("Name").fill("ann");
        browser.getByLabel("Password").fill(Person.PASSWORD);
        browser.locator("button:text-is('" + button + "')").click();
        browser.locator(".who:has-text('ann')").waitFor();
    }

    private void start(String setting) {
        page.locator("article:has(h2:has-text('" + setting + "')) [name=seed]").fill("3");
        page.keyboard().press("Enter");
    }

    /** The second browser follows the link that the first is shown. */
    private void share() {
        page.getByTitle("Play together").click();
        page.getByText("Open a room", new Page.GetByTextOptions().setExact(true))
                .click();
        other.navigate(page.getByLabel("Link").inputValue());
        page.keyboard().press("Escape");
        other.locator(".narrow button:text-is('Join')").click();
    }

    @Test
    void aGameGoesOnInASecondBrowserAndANoteStaysText() {
        start("Ascent");
        page.locator(".dialog .choice[aria-disabled=false]").first().click();
        page.locator("[data-inputs='1']").waitFor();
        page.locator(".logo").click();
        enter(page, "Sign up");
        String markup = "<img src=x onerror=alert(1)> <b>bold</b> &amp; {name}";
        page.getByLabel("A few words").fill(markup);
        page.keyboard().press("Enter");
        page.locator(".guestbook li").waitFor();

        enter(other, "Log in");
        assertThat(other.locator(".guestbook li span").innerText()).isEqualTo(markup);
        assertThat(other.locator(".guestbook img, .guestbook b").count()).isZero();
        assertThat(other.evaluate("document.documentElement.scrollWidth")).isEqualTo(360);
        assertThat(other.evaluate("document.cookie")).isEqualTo("");
        other.getByText("Continue").click();
        other.locator("[data-inputs='1']").waitFor();
    }

    @Test
    void twoBrowsersShareADiceTable() {
        start("Tavern Dice");
        page.locator(".tavern [role=switch]").click();
        share();
        other.locator(".tavern [role=switch]").click();
        other.locator("[data-key=sit]").click();
        page.locator("[data-inputs='1']").waitFor();

        List<Page> seats = List.of(page, other);
        for (int move = 0; move < seats.size(); move++) {
            Page mover = seats.get(move);
            mover.locator(".tavern[data-phase=aiming][data-moves='" + move + "']")
                    .waitFor();
            assertThat(seats.get(1 - move).locator(".mover").innerText()).doesNotContain("Your move");
            mover.locator(".go").click();
        }
        for (Page seat : seats) {
            seat.locator("[data-inputs='3'] .tavern[data-moves='4']").waitFor();
        }
    }

    @Test
    void twoBrowsersFightSideBySide() {
        start("Rift");
        share();
        other.locator(".brawl [data-key='tab/heroes']").click();
        other.locator(".brawl [data-key*=ranger]").click();
        page.locator("[data-inputs='1']").waitFor();
        page.locator(".brawl [data-key*=mosswood]").click();
        for (Page player : List.of(page, other)) {
            player.locator(".brawl[data-level=mosswood]").waitFor();
            player.keyboard().down("d");
        }
        // Each page has the first set of keys, and those move its own hero.
        String replay = server.address() + "api/games/" + page.url().replaceFirst(".*/", "") + "/replay";
        for (int player = 1; player <= 2; player++) {
            Pattern steered = Pattern.compile("\"steer\",[^}]*},\"player\":" + player);
            page.waitForCondition(
                    () -> steered.matcher(page.request().get(replay).text()).find());
        }
        assertThat(other.locator(".pace, [title=Save]").count()).isZero();
    }
}
