package dev.wayfare.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.microsoft.playwright.options.AriaRole;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** Critters in a real browser, and played by a bot on the simulated clock. */
class CrittersIT extends Browsing {
    private void click(String selector) {
        page.locator(".meadow[data-busy=false] " + selector).click();
    }

    /** Each entry of the codex, newest first, as its seed, its name and whether it is caught. */
    private Object codex() {
        click("[data-tab=codex]");
        return page.locator("[data-seed]")
                .evaluateAll("all => all.map(one => `${one.dataset.seed} ${one.textContent} ${one.dataset.caught}`)");
    }

    @Test
    void aCreatureThatIsCaughtIsInTheCodexAfterARestart() throws IOException {
        // The hour of the real clock moves the odds, so the first ball is made certain.
        wayfare.write("sure/mod.json", "{\"id\": \"sure\", \"version\": \"1\", \"requires\": {\"critters\": \"*\"}}");
        wayfare.write("sure/content/values.json", "{\"catch_chance\": {\"min\": 1, \"max\": 1}}");
        open("critters --seed 4 --mods sure", 1280);
        click("[data-action=feed]");
        page.getByRole(AriaRole.LOG)
                .getByText(Pattern.compile("eats the fruit|careful bites|fruit is gone"))
                .waitFor();
        click("[data-tab=explore]");
        click("[data-action=search]");
        page.locator("[data-action=throw]").waitFor();
        List<?> seen = (List<?>) codex();
        assertThat(seen).hasSize(2).first().asString().endsWith(" false");

        click("[data-tab=explore]");
        click("[data-action=throw]");
        page.getByRole(AriaRole.LOG).getByText("is caught!").waitFor();
        Object caught = codex();
        assertThat(caught).isEqualTo(List.of(seen.get(0).toString().replace(" false", " true"), seen.get(1)));
        assertThat(page.locator(".meadow-codex").innerText()).contains("Friends made 2 · Seen 2");

        page.close();
        server.close();
        open("--mods sure", 360);
        page.locator(".logo").click();
        page.locator("button:text-is('Continue')").click();
        assertThat(codex()).isEqualTo(caught);
        assertFitsTheWidth();
    }

    @Test
    void aBotPlaysOnTheSimulatedClockAndItsReplayAgrees() throws IOException {
        JsonObject played = wayfare.run("run critters --seed 2 --max-steps 400 --record r.json --json")
                .json();
        assertThat(played.getAsJsonObject("stats").get("throws").getAsInt())
                .as("more balls thrown than the six that it began with")
                .isGreaterThan(6);
        assertThat(Files.readString(work.resolve("r.json"))).contains("\"clock\":{\"seconds\":");
        Installation.Result replayed = wayfare.run("replay r.json --json");
        assertThat(replayed.problems()).isEmpty();
        assertThat(replayed.json().get("hash")).isEqualTo(played.get("hash"));
    }
}
