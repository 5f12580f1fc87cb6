package dev.wayfare.cli;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Each file is a tone of its own pitch, so the spectrum of what reaches the speakers tells which are playing. */
class SoundsBrowserIT extends Browsing {
    private static final int RATE = 8000;
    private static final int CALM = 400;
    private static final int FIGHT = 1200;
    private static final int DOOR = 2400;

    /** Taps the speakers. It also bars autoplay, which a driven browser would allow. */
    private static final String EAR = """
            let ear;
            window.started = [];
            window.AudioContext = class extends AudioContext {
              constructor() { super(); this.suspend(); ear = new AnalyserNode(this, { smoothingTimeConstant: 0 }); }
            };
            const { connect } = AudioNode.prototype, { start } = AudioBufferSourceNode.prototype;
            AudioNode.prototype.connect = function (to) {
              if (to instanceof AudioDestinationNode) connect.call(this, ear);
              return connect.call(this, to);
            };
            AudioBufferSourceNode.prototype.start = function () { started.push(this); start.call(this); };
            window.barred = () => ear.context.state !== "running";
            window.level = (pitch) => {
              const bins = new Float32Array(ear.frequencyBinCount);
              ear.getFloatFrequencyData(bins);
              return Math.max(-200, bins[Math.round(pitch * ear.fftSize / ear.context.sampleRate)]);
            };""";

    private final List<String> fetched = new ArrayList<>();

    private void tone(String name, int pitch, int seconds) throws IOException {
        int size = 2 * RATE * seconds;
        ByteBuffer wav = ByteBuffer.allocate(44 + size).order(ByteOrder.LITTLE_ENDIAN);
        wav.put("RIFF".getBytes(US_ASCII)).putInt(36 + size).put("WAVEfmt ".getBytes(US_ASCII));
        wav.putInt(16).putShort((short) 1).putShort((short) 1).putInt(RATE).putInt(2 * RATE);
        wav.putShort((short) 2)
                .putShort((short) 16)
                .put("data".getBytes(US_ASCII))
                .putInt(size);
        for (int i = 0; wav.hasRemaining(); i++) {
            wav.putShort((short) (8000 * Math.sin(2 * Math.PI * pitch * i / RATE)));
        }
        Files.write(work.resolve("more/inn/assets/" + name), wav.array());
    }

    private void enter(int width) throws IOException {
        wayfare.write("more/inn/mod.json", """
                {"id": "inn", "version": "1.0.0", "setting": true, "plugins": ["actions", "sounds"]}""");
        wayfare.write("more/inn/content/stats.json", """
                {"danger": {"start": 0}}""");
        wayfare.write("more/inn/content/music.json", """
                {"broken": {"when": "danger == 2", "file": "broken.ogg"},
                 "fight": {"when": "danger == 1", "file": "fight.wav"}, "calm": {"file": "calm.wav"}}""");
        String flood = IntStream.range(0, 60)
                .mapToObj(i -> "\"sound('bell" + i / 5 + ".wav')\"")
                .collect(Collectors.joining(","));
        wayfare.write("more/inn/content/actions.json", """
                {"knock": {"text": "Knock", "do": ["sound('door.wav')"]},
                 "draw": {"text": "Draw", "do": ["danger = 1"]},
                 "smash": {"text": "Smash", "do": ["danger = 2", "sound('broken.ogg')"]},
                 "ring": {"text": "Ring", "do": [FLOOD, "danger = 1"]}}""".replace("FLOOD", flood));
        wayfare.write("more/inn/assets/broken.ogg", "This is no recording.");
        tone("calm.wav", CALM, 1);
        tone("fight.wav", FIGHT, 1);
        tone("door.wav", DOOR, 3);
        for (int i = 0; i < 12; i++) {
            tone("bell" + i + ".wav", DOOR, 1);
        }
        open("inn --mods more", width);
        volume().waitFor();
        page.addInitScript(EAR);
        reload();
        page.onResponse(response -> {
            if (response.url().matches(".*\\.(wav|ogg)")) {
                fetched.add(response.url().replaceFirst(".*/", "") + " "
                        + response.headers().get("content-type"));
            }
        });
    }

    /** Reloads, and touches the page once the music is waiting for that. */
    private void reload() {
        page.reload();
        page.waitForCondition(() -> started(true) == 1);
        assertThat(page.evaluate("barred()")).isEqualTo(true);
        page.locator("h1").click();
        page.waitForCondition(() -> page.evaluate("barred()").equals(false));
    }

    private int started(boolean looped) {
        return (Integer) page.evaluate("loop => started.filter(source => source.loop === loop).length", looped);
    }

    private Locator volume() {
        return page.locator("button[aria-label=Volume]");
    }

    private void press(String action) {
        page.locator(".actions button:has-text('" + action + "')").click();
    }

    /** In decibels: about -26 at full volume. */
    private double level(int pitch) {
        return ((Number) page.evaluate("pitch => level(pitch)", pitch)).doubleValue();
    }

    private void hear(int pitch) {
        page.waitForCondition(() -> level(pitch) > -30);
    }

    private void miss(int pitch) {
        page.waitForCondition(() -> level(pitch) < -90);
    }

    @Test
    void soundsPlayOnceAndMusicFollowsTheGameUntilItIsLeft() throws IOException {
        enter(1280);
        hear(CALM);
        assertThat(page.locator("main.told .board img.scene").count()).isOne();
        assertThat(page.locator("main .custom").count()).isZero();

        press("Knock");
        hear(DOOR);
        miss(DOOR);
        hear(CALM);
        assertThat(List.of(started(false), started(true))).containsExactly(1, 1);

        press("Smash");
        miss(CALM);
        press("Draw");
        hear(FIGHT);
        assertThat(started(false)).isOne();
        assertThat(fetched).containsOnly("door.wav audio/wav", "broken.ogg audio/ogg", "fight.wav audio/wav");

        reload();
        hear(FIGHT);
        page.locator(".logo").click();
        miss(FIGHT);
    }

    @Test
    void aFloodIsCutToEightSoundsAndOneTrackGivesWayToTheNext() throws IOException {
        enter(1280);
        hear(CALM);
        press("Ring");
        hear(FIGHT);
        miss(CALM);
        page.waitForCondition(() -> started(false) >= 8);
        miss(DOOR);
        assertThat(started(false)).isEqualTo(8);
        assertThat(fetched)
                .filteredOn(file -> file.startsWith("bell"))
                .hasSize(8)
                .doesNotHaveDuplicates();
    }

    @Test
    void theMuteAndTheVolumesWorkByKeyboardOnAPhoneAndAreRemembered() throws IOException {
        enter(375);
        hear(CALM);
        volume().press("Enter");
        assertFitsTheWidth();
        page.keyboard().press("Space");
        miss(CALM);
        assertThat(page.evaluate("localStorage.muted")).isEqualTo("yes");
        reload();
        page.waitForCondition(
                () -> page.evaluate("started[0].context.currentTime > 1").equals(true));
        assertThat(level(CALM)).isLessThan(-90);

        volume().press("Enter");
        page.keyboard().press("Space");
        hear(CALM);
        for (String key : List.of("Tab", "Tab", "Home", "Escape")) {
            page.keyboard().press(key);
        }
        miss(CALM);
        reload();
        press("Knock");
        hear(DOOR);
        assertThat(level(CALM)).isLessThan(-90);
        miss(DOOR);

        volume().click();
        page.locator("#volumes label:has-text('Music') input").fill("100");
        page.locator("#volumes label:has-text('Sounds') input").fill("50");
        reload();
        hear(CALM);
        press("Knock");
        // Half the volume is a quarter of the gain, or 12 decibels less.
        page.waitForCondition(() -> Math.abs(level(CALM) - level(DOOR) - 12) < 2);
    }
}
