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
        wayfare.write(
                "brief/mod.json",
                "{\"id\": \"brief\", \"version\": \"1\", \"name\": \"Brief\", \"setting\": true, \"plugins\": [\"triggers\", \"death-check\"]}");
        wayfare.write("brief/content/triggers.json", "{\"t\": {\"on\": \"start\", \"do\": \"open('d')\"}}");
        wayfare.write("brief/content/endings.json", "{\"e\": {\"title\": \"Over\", \"text\": \"So soon.\"}}");
        wayfare.write(
                "brief/content/dialogs.json",
                "{\"d\": {\"text\": \"Well?\", \"choices\": {\"c\": {\"text\": \"Stop\", \"do\": \"end('e')\"}}}}");
        server = Served.command(wayfare, "serve --port 0 --mods brief");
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

    /** The second browser follows the link that the first is shown. */
    private void share() {
        page.getByTitle("Play together").click();
        page.getByText("Open a room", new Page.GetByTextOptions().setExact(true))
                .click();
        other.navigate(page.getByLabel("Link").inputValue());
        page.keyboard().press("Escape");
        other.locator(".narrow button:text-is('Join')").click();
        // Opening the room had the owner's page connect again.
        page.waitForCondition(() -> page.locator(".offline").textContent().isEmpty());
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
        other.onceDialog(question -> question.dismiss());
        other.locator(".guestbook li button").click();
        assertThat(other.request().get(server.address() + "api/guestbook").text())
                .contains("bold");
        other.onceDialog(question -> question.accept());
        other.locator(".guestbook li button").click();
        other.waitForCondition(() -> other.locator(".guestbook li").count() == 0);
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
    void aMemberIsTakenToTheNextGameFindsItFromTheHomePageAndIsCountedOut() {
        start("Brief");
        share();
        other.locator(".dialog").waitFor();
        page.locator(".dialog .choice").click();
        other.getByText("you will come along").waitFor();
        page.getByText("Same seed again").click();
        other.locator(".dialog").waitFor();

        other.locator(".logo").click();
        other.locator(".seats").getByText("Continue").click();
        other.locator(".dialog").waitFor();
        page.getByTitle("Play together").click();
        page.getByText("In the room: 1, 2.").waitFor();
        other.locator(".logo").click();
        other.locator(".seats").getByText("Leave the room").click();
        page.getByText("In the room: 1.").waitFor();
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
