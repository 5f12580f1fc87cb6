package dev.wayfare.gdx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import dev.wayfare.api.Engine;
import dev.wayfare.api.Game;
import dev.wayfare.api.Stat;
import dev.wayfare.core.Wayfare;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JourneyTest {
    private static final Engine ENGINE = Wayfare.builder().setting("wasteland").build();

    private Path path;
    private Journey journey;

    @BeforeEach
    void start(@TempDir Path folder) throws IOException {
        path = folder.resolve("caravan.sav");
        journey = open();
    }

    @AfterAll
    static void close() {
        ENGINE.close();
    }

    private Journey open() throws IOException {
        return Journey.open(ENGINE, new SaveFile(path), 7);
    }

    /** Heads for the nearest town, and takes the last open choice of each dialog, until that town's page is open. */
    private void travel() {
        journey.send(Offer.in(journey.game()).stream()
                .filter(offer -> offer.choice().id().equals("cinder-wells"))
                .findFirst()
                .orElseThrow()
                .input());
        while (journey.game()
                .prompt()
                .filter(prompt -> prompt.page().equals("town"))
                .isEmpty()) {
            assertThat(journey.hasEarned(Achievement.WELL_FED)).isFalse();
            if (!journey.advance(0.25)) {
                assertThat(journey.game().status()).isEqualTo(Game.Status.WAITING);
                List<Offer> open = Offer.in(journey.game()).stream()
                        .filter(offer -> offer.choice().open())
                        .toList();
                journey.send(open.get(open.size() - 1).input());
            }
        }
    }

    @Test
    void anArrivalAsksForTheSoundOnceAndAResumedGameDoesNotAskAgain() throws IOException {
        AtomicInteger rung = new AtomicInteger();
        journey.onArrival(rung::incrementAndGet);
        travel();
        assertThat(rung).hasValue(1);
        Journey resumed = open();
        resumed.onArrival(rung::incrementAndGet);
        resumed.send(Offer.in(resumed.game()).get(0).input());
        assertThat(rung).hasValue(1);
    }

    @Test
    void theBellIsTwoSecondsOfValidSound() throws Exception {
        try (AudioInputStream sound = AudioSystem.getAudioInputStream(new Bell().read())) {
            assertThat(sound.getFrameLength())
                    .isEqualTo(2 * (long) sound.getFormat().getFrameRate());
            assertThat(sound.readAllBytes()).hasSize(88_200).isNotEqualTo(new byte[88_200]);
        }
    }

    @Test
    void arrivingWithFoodEarnsAnAchievementThatOutlivesTheGame() throws IOException {
        travel();
        assertThat(journey.hasEarned(Achievement.WELL_FED)).isTrue();
        assertThat(journey.hasEarned(Achievement.OLD_HAND)).isFalse();
        journey.restart(8);
        Journey resumed = open();
        assertThat(resumed.game().seed()).isEqualTo(8);
        assertThat(resumed.hasEarned(Achievement.WELL_FED)).isTrue();
    }

    @Test
    void arrivingHungryEarnsNothing() {
        journey.game().edit("wasteland", world -> world.set(Stat.named("food"), 150));
        travel();
        assertThat(journey.hasEarned(Achievement.WELL_FED)).isFalse();
    }

    @Test
    void theTwentiethDayEarnsTheOther() {
        journey.game().edit("wasteland", world -> world.set(Stat.named("day"), 19));
        travel();
        assertThat(journey.hasEarned(Achievement.OLD_HAND)).isTrue();
    }

    @Test
    void theGameResumesFromTheHostsFileAsItWas() throws IOException {
        travel();
        Journey resumed = open();
        assertThat(resumed.game().hash()).isEqualTo(journey.game().hash());
        assertThat(resumed.game().prompt()).isPresent();
        assertThat(resumed.hasEarned(Achievement.WELL_FED)).isTrue();
    }

    @Test
    void aDamagedFileIsReportedAndLeftAsItIs() throws IOException {
        journey.save();
        byte[] whole = Files.readAllBytes(path);
        byte[] flipped = whole.clone();
        flipped[whole.length / 2] ^= 1;
        for (byte[] damaged : List.of(new byte[0], Arrays.copyOf(whole, whole.length / 2), flipped)) {
            Files.write(path, damaged);
            assertThatIOException().isThrownBy(this::open).withMessageContainingAll(path.toString(), "is damaged");
            assertThat(path).hasBinaryContent(damaged);
        }
    }

    @Test
    void aFailedSaveIsReportedUntilOneSucceeds() throws IOException {
        Files.delete(path.getParent());
        journey.save();
        assertThat(journey.trouble().orElseThrow()).contains("could not be saved");
        Files.createDirectory(path.getParent());
        journey.save();
        assertThat(journey.trouble()).isEmpty();
    }
}
