package dev.wayfare.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.options.BoundingBox;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;

/** Drives the Chromium on the PATH. Any console error or request to another host fails the test. */
@Tag("heavy")
abstract class Browsing {
    /** One for all the classes that this JVM runs. Each page has a context of its own. */
    static Browser browser;

    final List<String> errors = new CopyOnWriteArrayList<>();

    @TempDir
    Path work;

    Installation wayfare;
    Served server;
    Page page;

    @BeforeEach
    void launch() {
        Path chromium = Tools.require("chromium", "chromium-browser", "google-chrome");
        wayfare = new Installation(Installation.BUILT, work);
        if (browser == null) {
            Playwright playwright = Playwright.create(
                    new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));
            Runtime.getRuntime().addShutdownHook(new Thread(playwright::close));
            browser = playwright.chromium().launch(new BrowserType.LaunchOptions().setExecutablePath(chromium));
        }
    }

    /** Starts the server, and opens its address in a window of this width. */
    void open(String arguments, int width) throws IOException {
        open(arguments, window(width));
    }

    void open(String arguments, Browser.NewPageOptions window) throws IOException {
        server = Served.start(wayfare, "--port 0 " + arguments);
        page = visit(window);
    }

    /** Opens the server's address in a new browser, with cookies of its own. */
    Page visit(int width) {
        return visit(window(width));
    }

    /** Starts a game with the seed 3 from the home page. */
    void start(String title) {
        page.locator("article:has(h2:has-text('" + title + "')) [name=seed]").fill("3");
        page.keyboard().press("Enter");
    }

    private static Browser.NewPageOptions window(int width) {
        return new Browser.NewPageOptions().setViewportSize(width, 760);
    }

    private Page visit(Browser.NewPageOptions window) {
        Page page = browser.newPage(window.setLocale("en-GB"));
        page.onConsoleMessage(message -> {
            if (message.type().equals("error")) {
                errors.add(message.text());
            }
        });
        page.onPageError(errors::add);
        page.onRequest(request -> {
            if (!request.url().startsWith(server.address().toString())) {
                errors.add("fetched " + request.url());
            }
        });
        page.navigate(server.address().toString());
        return page;
    }

    void assertFitsTheWidth() {
        assertThat(page.evaluate("document.documentElement.scrollWidth")).isEqualTo(page.viewportSize().width);
    }

    /** Waits for it, and checks that all of it is on the screen as that stands. */
    void assertInSight(Locator part) {
        part.waitFor();
        BoundingBox box = part.boundingBox();
        assertThat(box.y).as("%s", part).isBetween(0.0, page.viewportSize().height - box.height);
        assertThat(box.x).as("%s", part).isBetween(0.0, page.viewportSize().width - box.width);
    }

    /** In pixels. */
    double smallestType(String selector) {
        page.locator(selector).first().waitFor();
        return ((Number) page.locator(selector)
                        .evaluateAll(
                                "all => Math.min(...all.map((one) => parseFloat(getComputedStyle(one).fontSize)))"))
                .doubleValue();
    }

    @AfterEach
    void close() {
        if (page != null) {
            page.close();
        }
        if (server != null) {
            server.close();
        }
        assertThat(errors).isEmpty();
    }
}
