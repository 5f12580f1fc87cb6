package dev.wayfare.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import java.io.IOException;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** The shipped settings on the smallest screen, for somebody who has read nothing. */
class PhoneIT extends Browsing {
    private static final String CHOICE = ".dialog .choice[aria-disabled=false]";

    private void openSmall(String arguments) throws IOException {
        open(
                arguments,
                new Browser.NewPageOptions()
                        .setViewportSize(320, 640)
                        .setPermissions(List.of("clipboard-read", "clipboard-write")));
    }

    @Test
    void theHomePageLeadsWithTheCaravansAndEachGameStatesItsGoalOnAScreenThatFits() throws IOException {
        openSmall("");
        page.locator("article h2").first().waitFor();
        List<String> titles = page.locator("article h2").allInnerTexts();
        assertThat(titles).hasSize(7).startsWith("The Long Haul", "Wasteland Caravan");
        assertThat(page.locator("article:has-text('Critters') img").getAttribute("src"))
                .isEqualTo("/covers/critters");
        for (String title : titles) {
            start(title);
            if (title.equals(titles.get(0))) {
                page.locator("#options").getByText("Begin").click();
            }
            assertInSight(page.locator(".goal li").nth(2));
            assertThat(page.locator(".goal li").count()).as(title).isEqualTo(3);

            assertThat(page.evaluate("document.documentElement.scrollWidth"))
                    .as(title)
                    .isEqualTo(320);
            assertInSight(page.locator(".bar > :visible").last());
            page.locator(".logo").click();
        }
    }

    @Test
    void onTheRoadNothingIsCoveredClippedOrTinyAndTheGoalIsPutAwayForGood() throws IOException {
        openSmall("wasteland --seed 3");
        page.locator(".language").selectOption("ru");
        page.locator(".languages[data-code=ru]").waitFor();
        assertThat(smallestType(".map .name")).isGreaterThanOrEqualTo(10);
        page.locator("[data-place=junction]").click();
        page.locator(".tile .change").first().waitFor();
        assertThat(page.evaluate("""
                () => [...document.querySelectorAll('.tile .change')].filter((badge) => {
                  badge.getAnimations().forEach((animation) => animation.cancel());
                  const words = new Range();
                  words.selectNodeContents(badge.closest('.tile').querySelector('.label'));
                  const [a, b] = [badge.getBoundingClientRect(), words.getBoundingClientRect()];
                  return a.left < b.right && a.bottom > b.top + 2;
                }).length""")).isEqualTo(0);
        assertFitsTheWidth();
        page.reload();
        page.locator("[data-panel='(goal)']").waitFor();
        assertThat(page.locator(".goal").count()).isZero();
    }

    @Test
    void inAscentTheResultOfAChoiceAndTheNextPageAreInSightWithNoPressOfNext() throws IOException {
        openSmall("ascent --seed 3");
        page.locator(CHOICE).first().click();
        page.locator("main.waiting[data-inputs='1']").waitFor();
        page.locator(CHOICE).first().click();
        page.locator("main.waiting[data-inputs='2']").waitFor();
        assertInSight(page.locator(".latest").getByText("You shut the moon in a bucket"));
        assertInSight(page.locator(".dialog h2"));
    }

    @Test
    void inCrittersAThrowsResultIsInSightTheButtonsExplainThemselvesAndASaveIsCopied() throws IOException {
        openSmall("critters --seed 3");
        assertThat(page.locator("[data-action=play]").innerText()).contains("pep");
        page.locator("[data-tab=explore]").click();
        page.locator("[data-action=search]").click();
        assertThat(page.locator("[data-action=tussle]").innerText()).contains("easier to catch");
        page.locator(".meadow[data-busy=false] [data-action=throw]").click();
        assertInSight(page.locator(".latest").getByText(Pattern.compile("is caught|pops open")));

        page.locator(".bar > button[aria-label=Save]").click();
        page.getByText("As one line").click();
        page.locator("#copy-line").click();
        page.getByText("Copied").waitFor();
        assertThat(page.evaluate("navigator.clipboard.readText()"))
                .isEqualTo(page.locator("#save-line").inputValue());
    }
}
