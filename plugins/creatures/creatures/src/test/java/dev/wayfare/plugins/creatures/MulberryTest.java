package dev.wayfare.plugins.creatures;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MulberryTest {
    @ParameterizedTest
    @CsvSource({
        "'', 2166136261, 2625274932, 2119670693, 3324411561",
        "moss, 4132641107, 835220232, 2721104670, 448955890",
        "moss|sprite, 2033158372, 2445433891, 1196041635, 3834919799",
        "幻兽, 3004223781, 607378249, 723001466, 2408897070"
    })
    void aSeedHasItsHashAndItsOutputs(String seed, long hash, long first, long second, long third) {
        Mulberry draws = new Mulberry(seed);
        assertThat(Integer.toUnsignedLong(Mulberry.hash(seed))).isEqualTo(hash);
        assertThat(List.of(draws.next(), draws.next(), draws.next())).containsExactly(first, second, third);
    }
}
