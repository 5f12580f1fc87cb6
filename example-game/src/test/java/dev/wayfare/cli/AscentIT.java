package dev.wayfare.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import java.io.File;
import java.io.IOException;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

/** Lives of ascent, in a real browser and through the terminal's lines. */
class AscentIT extends Browsing {
    private Locator button(String name) {
        return page.getByRole(
                AriaRole.BUTTON, new Page.GetByRoleOptions().setName(name).setExact(true));
    }

    @Test
    void oneLifeLeadsIntoTheNext() throws IOException {
        // A short life, so that the test need not make two hundred years of choices.
        wayfare.write("brief/mod.json", "{\"id\": \"brief\", \"version\": \"1\", \"requires\": {\"ascent\": \"*\"}}");
        wayfare.write("brief/content/values.json", "{\"lifespan\": 20}");
        wayfare.write(
                "brief/content/legacies.json",
                "{\"haste\": {\"name\": \"A sense of urgency\", \"text\": \"You are born in a hurry.\"}}");
        open("ascent --seed 5 --mods brief", 1280);
        page.getByText("Take a breath").click();
        page.locator("main.waiting[data-inputs='1']").waitFor();
        for (int inputs = 2; page.locator("main.over").count() == 0; inputs++) {
            page.locator("main.waiting, main.over").waitFor();
            if (page.locator("main.waiting").count() > 0) {
                page.locator(".dialog button.choice:not([aria-disabled='true'])")
                        .last()
                        .click();
                page.locator("main[data-inputs='" + inputs + "']").waitFor();
            }
        }
        assertThat(page.locator(".epitaph").innerText()).contains("your 1st life, at the age of 20");
        assertFitsTheWidth();

        button("New game").click();
        page.getByText("Take a breath").click();
        page.getByText("A sense of urgency").click();
        page.getByRole(AriaRole.LOG).getByText("You are born in a hurry.").waitFor();
        page.getByText("Endings: 1 of 7").click();
        page.locator("[data-panel='codex-endings'] article").waitFor();
        button("Auto").click();
        page.locator("main[data-inputs='3']").waitFor();
    }

    @Test
    void autoPlayHandPlayAndABotGiveOneHashForTheSameChoices() throws IOException {
        EditedMod.copy(Installation.BUILT.resolve("mods/ascent"), work.resolve("by-hand"))
                .json("mod.json", mod -> mod.remove("auto"));
        Function<String, String> hashAfter = keys -> {
            String home = " --home " + keys.length();
            assertThat(wayfare.type("play ascent --terminal --mods by-hand --seed 9" + home, keys)
                            .out())
                    .contains("your 1st life");
            File save = work.resolve(keys.length() + "/saves/ascent")
                    .toFile()
                    .listFiles(file -> file.getName().matches("auto-.*json"))[0];
            return wayfare.run("run ascent --json --load " + save)
                    .json()
                    .get("hash")
                    .getAsString();
        };
        assertThat(hashAfter.apply("a\n" + "1\n".repeat(400))).isEqualTo(hashAfter.apply("1\n".repeat(2000)));
        assertThat(hashAfter.apply("a\na\n"))
                .isEqualTo(wayfare.run("run ascent --seed 9 --json")
                        .json()
                        .get("hash")
                        .getAsString());
    }
}
