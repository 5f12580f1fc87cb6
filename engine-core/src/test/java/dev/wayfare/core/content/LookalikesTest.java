package dev.wayfare.core.content;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wayfare.core.json.Spelling;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

class LookalikesTest {
    @Test
    void itAnswersAsAComparisonWithEveryOtherIdWould() {
        Random random = new Random(1);
        Map<String, Integer> mods = new TreeMap<>();
        while (mods.size() < 400) {
            StringBuilder id = new StringBuilder("k/");
            random.ints(1 + random.nextInt(10), 0, 5).forEach(i -> id.append("abcdA".charAt(i)));
            mods.put(id.toString(), random.nextInt(3));
        }
        Lookalikes lookalikes = new Lookalikes();
        mods.forEach(lookalikes::add);
        mods.forEach((id, mod) -> {
            List<String> others = mods.keySet().stream()
                    .filter(other -> !other.equals(id) && mods.get(other) <= mod)
                    .toList();
            assertThat(lookalikes.isLikeAnEarlierMods(id, mod))
                    .as(id)
                    .isEqualTo(Spelling.nearest(id, others)
                            .filter(nearest -> mods.get(nearest) < mod)
                            .isPresent());
        });
    }
}
