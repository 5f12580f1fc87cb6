package dev.wayfare.wasteland;

import dev.wayfare.api.Change;
import dev.wayfare.api.Engine;
import dev.wayfare.api.Game;
import dev.wayfare.lab.Autoplay;
import dev.wayfare.lab.RandomBot;
import dev.wayfare.lab.Rig;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class ContractTest extends Caravan {
    /** Short days and busy roads, so that a few steps give all eight plugins work. */
    private static final String BUSY = """
            {'ticks_per_day': 3, 'event_rate': 1, 'shop_rate': 0.3, 'bandit_rate': 0.2, 'quiet_miles': 30}""";

    private static final int STEPS = 120;

    @Test
    void everyPluginKeepsTheContractInAGameWhereEachHasWork() {
        rig.content("values", BUSY)
                .content("triggers", "{'t': {'on': 'day', 'once': true, 'do': 'cargo += roll(700, 800)'}}");
        Engine engine = rig.engine();
        long seed = LongStream.range(0, 500)
                .filter(tried -> workers(engine.newGame(tried)).size() == 8)
                .findFirst()
                .orElseThrow();
        rig.checkContract(seed, STEPS);
    }

    /** The plugins that change something other than their random stream. */
    private static Set<String> workers(Game game) {
        Set<String> workers = new TreeSet<>();
        game.trace(change -> {
            if (!change.part().equals(Change.RUNS)
                    && !change.part().equals("streams")
                    && !change.part().equals("stats.crawling")) {
                workers.add(change.mod());
            }
        });
        new Autoplay(new RandomBot(), STEPS, Long.MAX_VALUE).play(game);
        workers.removeAll(Set.of("wasteland", Rig.MOD));
        return workers;
    }
}
