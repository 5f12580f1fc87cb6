package dev.wayfare.benchmarks;

import static java.util.Objects.requireNonNull;

import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.Random;

/** The brawler in a browser: how many ticks pass from a key going down to the frame that shows it. */
public final class Keys {
    private static final double TICK_MILLIS = 1000.0 / 60;
    private static final int WARM_UP = 40;
    private static final int PRESSES = 100;

    /** The hero's pin is set from its drawn place, just after the canvas is drawn. The message arrives once the frame is painted. */
    private static final String WATCH = """
            pin => {
              window.shown = new Promise((done) => addEventListener('keydown', ({ timeStamp }) => {
                const watch = new MutationObserver(() => {
                  watch.disconnect();
                  const { port1, port2 } = new MessageChannel();
                  port1.onmessage = () => done(performance.now() - timeStamp);
                  port2.postMessage(0);
                });
                watch.observe(pin, { attributeFilter: ['aria-valuenow'] });
              }, { once: true, capture: true }));
            }""";

    private Keys() {}

    /** Takes the path of Chromium. */
    public static void main(String[] arguments) throws IOException {
        // In benchmarks/calm the first wave stands by, so that there is something to draw and nothing to move the hero.
        String play =
                "example-game/target/wayfare/bin/wayfare play rift --seed 1 --mods benchmarks/calm --port 0 --no-browser --home "
                        + Files.createTempDirectory("wayfare-keys");
        Process server = new ProcessBuilder(play.split(" ", 12))
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        try (Playwright playwright = Playwright.create(
                new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")))) {
            Page page = playwright
                    .chromium()
                    .launch(new BrowserType.LaunchOptions().setExecutablePath(Path.of(arguments[0])))
                    .newPage();
            page.navigate(Load.address(server).toString());
            page.locator("[data-key='enter/mosswood']").click();
            double[] ticks = press(page);
            System.out.printf(
                    Locale.ROOT,
                    "a key press against a tick: %.2fx at the median, %.2fx at the 95th percentile, %.2fx at worst%n",
                    ticks[PRESSES / 2],
                    ticks[PRESSES * 95 / 100 - 1],
                    ticks[PRESSES - 1]);
        } finally {
            server.destroy();
        }
    }

    private static double[] press(Page page) {
        Random random = new Random(1);
        double[] ticks = new double[PRESSES];
        for (int press = -WARM_UP; press < PRESSES; press++) {
            page.waitForTimeout(250);
            page.locator(".way [data-player='1']").evaluate(WATCH);
            page.waitForTimeout(random.nextInt(17));
            String key = press % 2 == 0 ? "d" : "a";
            page.keyboard().down(key);
            ticks[Math.max(0, press)] =
                    ((Number) requireNonNull(page.evaluate("window.shown"))).doubleValue() / TICK_MILLIS;
            page.keyboard().up(key);
        }
        Arrays.sort(ticks);
        return ticks;
    }
}
