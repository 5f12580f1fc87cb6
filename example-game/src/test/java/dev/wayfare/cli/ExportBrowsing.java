package dev.wayfare.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Frame;
import com.microsoft.playwright.Page;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;

/** Drives exported pages. Any console error fails the test, as does a request to any host but one that the test has started. */
abstract class ExportBrowsing extends Browsing {
    private final List<StaticHost> hosts = new CopyOnWriteArrayList<>();

    /** One player's browser: its tabs share their storage. */
    BrowserContext context;

    /** Where the game is: the last tab that was opened, unless the test says otherwise. */
    Frame game;

    @BeforeEach
    void openTheBrowser() {
        context = browser.newContext(
                new Browser.NewContextOptions().setViewportSize(1000, 700).setLocale("en-GB"));
        context.onConsoleMessage(message -> {
            if (message.type().equals("error")) {
                errors.add(message.text());
            }
        });
        context.onWebError(error -> errors.add(error.error()));
        context.onRequest(request -> {
            if (!request.url().matches("(?s)(file|blob|data):.*")
                    && hosts.stream().noneMatch(host -> request.url().startsWith(host.address))) {
                errors.add("fetched " + request.url());
            }
        });
    }

    @AfterEach
    void closeTheBrowser() {
        context.close();
        hosts.forEach(StaticHost::close);
    }

    StaticHost host(Path folder) throws IOException {
        StaticHost host = new StaticHost(folder);
        hosts.add(host);
        return host;
    }

    Page openTab(String address) {
        page = context.newPage();
        page.navigate(address);
        game = page.mainFrame();
        return page;
    }

    /** As by a double click. */
    void openFromDisk(Path export) {
        openTab(export.resolve("index.html").toUri().toString());
        game.waitForSelector(".setting");
    }

    void newGame() {
        game.click(".setting button[type=submit]");
        game.waitForSelector(".game, #options[open]");
        if (game.locator("#options[open]").count() > 0) {
            game.click("#options .primary");
        }
        game.waitForSelector(".game");
    }

    void choose(String words) {
        game.click(".choice:has-text('" + words + "')");
    }

    void awaitWords(String words) {
        game.getByText(words).locator("visible=true").first().waitFor();
    }

    void awaitOil(int cans) {
        game.waitForSelector("[data-stat=oil] .amount:text-is('" + cans + "')");
    }

    /** Downloads the open game's {@code save} or {@code replay}. */
    Path download(String kind) {
        game.click(".bar > button[aria-label=Save]");
        Path file = downloadBy("#save-box a[href$='/" + kind + "']", kind + ".json");
        game.click("#save-box button.plain");
        return file;
    }

    Path downloadBy(String link, String name) {
        page.waitForDownload(() -> game.click(link)).saveAs(work.resolve(name));
        return work.resolve(name);
    }

    /** Asks the page's engine for a {@code run} or a {@code replay}. */
    JsonObject ask(String route, String body) {
        JsonObject answer = JsonParser.parseString((String) game.evaluate(
                        "async ([route, body]) => (await wayfare.link.fetch('/api/' + route, { method: 'POST', body })).text()",
                        List.of(route, body)))
                .getAsJsonObject();
        assertThat(answer.get("error")).isNull();
        return answer;
    }
}
