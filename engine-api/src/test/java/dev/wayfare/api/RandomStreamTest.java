package dev.wayfare.api;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RandomStreamTest {
    @Test
    void itIsSplitMix64AsTheJdkImplementsIt() {
        // With no name, the key is the first output of SplitMix64 from the seed.
        SplittableRandom reference = new SplittableRandom(new SplittableRandom(42).nextLong());
        RandomStream stream = RandomStream.of(42, "");
        for (int i = 0; i < 100; i++) {
            assertThat(stream.uniform()).isEqualTo((double) (reference.nextLong() >>> 11) / (1L << 53));
        }
    }

    @Test
    void itsOutputIsPinned() {
        RandomStream stream = RandomStream.of(42, "tolls");
        assertThat(IntStream.range(0, 5).map(i -> stream.between(0, 999_999)))
                .containsExactly(744187, 149835, 342704, 261155, 624632);
    }

    @Test
    void betweenReachesBothEndsEvenly() {
        RandomStream stream = RandomStream.of(1, "even");
        int[] counts = new int[6];
        for (int i = 0; i < 60_000; i++) {
            counts[stream.between(-2, 3) + 2]++;
        }
        assertThat(Arrays.stream(counts)).allMatch(count -> Math.abs(count - 10_000) < 400);
    }

    @Test
    void seekingReplaysADraw() {
        RandomStream stream = RandomStream.of(7, "a");
        stream.uniform();
        double second = stream.uniform();
        stream.seek(1);
        assertThat(stream.uniform()).isEqualTo(second);
    }
}
