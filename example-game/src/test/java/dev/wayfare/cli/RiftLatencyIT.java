package dev.wayfare.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/** A benchmark that needs the browser: from a key's event to the end of the first frame in which the hero has moved. */
@EnabledIfSystemProperty(named = "latency", matches = "true", disabledReason = "it is timed; ask for it with -Dlatency")
class RiftLatencyIT extends Browsing {
    private static final double TICK_MILLIS = 1000.0 / 60;
    private static final int WARM_UP = 20;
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

    @Test
    void aKeyPressShowsWithinThreeTicks() throws IOException {
        // The first wave stands by, so that there is something to draw and nothing to move the hero.
        wayfare.write("calm/mod.json", "{\"id\": \"calm\", \"version\": \"1\", \"requires\": {\"rift\": \"*\"}}");
        wayfare.write("calm/content/monsters.json", "{\"slime\": {\"behaviour\": null}}");
        open("rift --seed 1 --mods calm", 1280);
        page.locator("[data-key='enter/mosswood']").click();
        Random random = new Random(1);
        double[] ticks = new double[PRESSES];
        for (int press = -WARM_UP; press < PRESSES; press++) {
            page.waitForTimeout(250);
            page.locator(".way [data-player='1']").evaluate(WATCH);
            page.waitForTimeout(random.nextInt(17));
            String key = press % 2 == 0 ? "d" : "a";
            page.keyboard().down(key);
            ticks[Math.max(0, press)] = ((Number) page.evaluate("window.shown")).doubleValue() / TICK_MILLIS;
            page.keyboard().up(key);
        }
        Arrays.sort(ticks);
        double most = ticks[PRESSES * 95 / 100 - 1];
        System.out.printf(
                "A key press shows in %.2f ticks (median), %.2f (95%%), %.2f (worst)%n",
                ticks[PRESSES / 2], most, ticks[PRESSES - 1]);
        assertThat(most).isLessThanOrEqualTo(3);
    }
}
