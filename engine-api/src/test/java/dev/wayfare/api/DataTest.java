package dev.wayfare.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

class DataTest {
    enum Mood {
        VERY_GLAD
    }

    record Inner(int n, @Nullable String note) {}

    record Outer(long big, Mood mood, Text text, List<Inner> list, Map<String, Double> map, Set<String> set) {}

    @Test
    void aRecordSurvivesTheRoundTrip() {
        Outer outer = new Outer(
                Long.MIN_VALUE + 1,
                Mood.VERY_GLAD,
                Text.of("key", "n", 1),
                List.of(new Inner(1, null), new Inner(2, "x")),
                Map.of("b", 0.5, "a", 1.0),
                Set.of("z", "y"));
        assertThat(Data.of(outer).as(Outer.class)).isEqualTo(outer);
        assertThat(Data.of(outer).get("mood")).isEqualTo("very-glad");
        assertThat(Data.of(outer).get("set")).isEqualTo(List.of("y", "z"));
    }

    @Test
    void whatCannotBeSavedIsRefused() {
        assertThatThrownBy(() -> Data.EMPTY.with("x", new Object())).hasMessageContaining("cannot be saved");
        assertThatThrownBy(() -> Data.EMPTY.with("x", Double.NaN)).hasMessageContaining("not a finite number");
        assertThatThrownBy(() -> Data.EMPTY.with("x", Arrays.asList(1, null)))
                .isInstanceOf(IllegalArgumentException.class);
    }

    @Test
    void aMissingOrMisfitComponentIsNamed() {
        assertThatThrownBy(() -> Data.EMPTY.as(Inner.class)).hasMessage("\"n\" is missing");
        assertThatThrownBy(() -> Data.EMPTY.with("n", 1.5).as(Inner.class)).hasMessageContaining("\"n\" should be int");
    }

    @Test
    void equalityIgnoresOrder() {
        assertThat(Data.EMPTY.with("a", 1).with("b", 2))
                .isEqualTo(Data.EMPTY.with("b", 2).with("a", 1));
    }
}
