package dev.wayfare.wasteland;

import dev.wayfare.lab.Rig;
import dev.wayfare.lab.Trial;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;

/** Starts games of the wasteland in which nothing happens by chance unless a test asks for it. */
abstract class Caravan {
    final Rig rig = Rig.setting("wasteland");

    @AfterEach
    void close() {
        rig.close();
    }

    /** Patches values. Every rate that is not given is 0. */
    Trial start(String values) {
        String rates = Stream.of("event_rate", "shop_rate", "bandit_rate")
                .filter(rate -> !values.contains(rate))
                .map(rate -> "'" + rate + "': 0, ")
                .collect(Collectors.joining());
        return rig.content("values", "{" + rates + values + "}").start(1);
    }

    /** Crew, oxen, food, guns, money and cargo. */
    static List<Integer> stock(Trial game) {
        return Stream.of("crew", "oxen", "food", "guns", "money", "cargo")
                .map(stat -> (int) game.get(stat))
                .toList();
    }
}
