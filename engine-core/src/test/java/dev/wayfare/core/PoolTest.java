package dev.wayfare.core;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wayfare.api.Condition;
import dev.wayfare.api.Field;
import dev.wayfare.api.Formula;
import dev.wayfare.api.Game;
import dev.wayfare.api.Pool;
import dev.wayfare.api.Stat;
import dev.wayfare.api.WorldView;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PoolTest extends Fixture {
    record Item(
            String id,
            Condition when,
            @Field(fallback = "1") Formula weight,
            @Field(fallback = "1") Formula plain) {}

    record Named(String id) {}

    private final Map<String, Stat> counters = new HashMap<>();
    private Map<String, Item> items;
    private Pool<Item> pool;

    private Game gameWith(String json) {
        content("base", "items", json);
        builder.plugin("items", setup -> {
            List.of("a", "b").forEach(id -> counters.put(id, setup.counter("met", id)));
            setup.tally("met", Named.class, Boolean.class, named -> counters.get(named.id()));
            setup.tally("times_met", Named.class, Double.class, named -> counters.get(named.id()));
            items = new TreeMap<>(setup.content("items", Item.class));
            pool = setup.pool(items, Item::when, Item::weight);
        });
        return game();
    }

    private static String clause(SplittableRandom random) {
        String compared = List.of("<", "<=", ">", ">=", "==", "!=").get(random.nextInt(6));
        return switch (random.nextInt(9)) {
            case 0 -> random.nextBoolean() ? "lit" : "not lit";
            case 1 -> "(x + y > 20 || lit)";
            case 6 -> "(" + clause(random) + " || " + clause(random) + ")";
            case 7 -> "!(" + clause(random) + (random.nextBoolean() ? " && " : " || ") + clause(random) + ")";
            case 8 -> random.nextBoolean() ? "met(`a`)" : "times_met(`b`) " + compared + " " + random.nextInt(3);
            case 2, 3 -> "y " + compared + " " + random.nextInt(400) / 10.0;
            default -> "x " + compared + " " + random.nextInt(20);
        };
    }

    /** The draw as it is defined, in id order. {@code plain} is the weight times the condition, which no index or table serves. */
    private Optional<Item> plainDraw(WorldView view, double roll) {
        List<Item> eligible = List.copyOf(items.values());
        double point = roll
                * eligible.stream()
                        .mapToDouble(item -> Math.max(0, item.plain().number(view)))
                        .sum();
        for (Item item : eligible) {
            point -= Math.max(0, item.plain().number(view));
            if (point < 0) {
                return Optional.of(item);
            }
        }
        return Optional.empty();
    }

    @ParameterizedTest
    @CsvSource({"3, false", "70, false", "70, true", "900, false", "900, true"})
    void theIndexDrawsWhatTestingEveryEntryWould(int size, boolean weighted) {
        SplittableRandom random = new SplittableRandom(size);
        Game game = gameWith(IntStream.range(0, size)
                .mapToObj(i ->
                        "'e%1$d': {'when': '%2$s && %3$s', 'weight': '%4$s', 'plain': '(%2$s && %3$s) * (%4$s) + 0 * ticks()'}"
                                .formatted(
                                        i,
                                        clause(random),
                                        clause(random),
                                        weighted
                                                ? List.of("0", "3", "x - 5", "(x < 7) * 3 + (x >= 7) * x")
                                                        .get(i % 4)
                                                : "1"))
                .collect(Collectors.joining(", ", "{", "}")));
        for (int i = 0; i < 500; i++) {
            game.edit("items", world -> {
                // One at a time, so that most of what is remembered is used again.
                switch (random.nextInt(5)) {
                    case 0 -> world.set(Stat.named("x"), random.nextInt(-1, 22));
                    case 1 -> world.set(Stat.named("y"), random.nextInt(-1, 402) / 10.0);
                    case 2 -> world.set(Stat.named("lit"), random.nextBoolean());
                    default -> world.set(counters.get(random.nextBoolean() ? "a" : "b"), random.nextInt(3));
                }
                long position = world.random().position();
                double roll = world.random().uniform();
                world.random().seek(position);
                assertThat(pool.draw(world)).isEqualTo(plainDraw(world, roll));
            });
            assertThat(game.fault()).isEmpty();
        }
    }

    @Test
    void aTabledFormulaStillSeesAnEnding() {
        Game game = gameWith("{'e': {'weight': 'x + x + x + x + (ending() == `done`)'}}");
        game.edit("items", world -> {
            world.set(Stat.named("x"), 2);
            assertThat(items.get("e").weight().number(world)).isEqualTo(8);
            world.end("done");
            assertThat(items.get("e").weight().number(world)).isEqualTo(9);
        });
        assertThat(game.fault()).isEmpty();
    }

    @Test
    void aFilterThatFewPassKeepsTheirWeights() {
        Game game = gameWith(IntStream.range(0, 30)
                .mapToObj(i -> "'e%d': {'weight': %d}".formatted(i, i))
                .collect(Collectors.joining(", ", "{", "}")));
        List<String> drawn = new ArrayList<>();
        game.edit("items", world -> {
            for (int i = 0; i < 4000; i++) {
                drawn.add(pool.draw(world, item -> item.id().matches("e5|e15"))
                        .orElseThrow()
                        .id());
            }
        });
        assertThat(drawn).containsOnly("e5", "e15");
        assertThat(Collections.frequency(drawn, "e5")).isBetween(900, 1100);
    }
}
