package dev.wayfare.lab;

import static org.assertj.core.api.Assertions.assertThatNoException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wayfare.api.EventKey;
import dev.wayfare.api.GamePlugin;
import dev.wayfare.api.Panel;
import dev.wayfare.api.Setup;
import dev.wayfare.api.Stat;
import dev.wayfare.api.Text;
import dev.wayfare.api.WorldState;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class ContractTest {
    private static final Stat N = Stat.named("n");

    static class Honest implements GamePlugin {
        @Override
        public void init(Setup setup) {}

        @Override
        public void update(WorldState world) {
            world.add(N, world.random().between(1, 6));
        }
    }

    static final class Counter extends Honest {
        private int calls;

        @Override
        public void update(WorldState world) {
            world.add(N, ++calls);
        }
    }

    /** Resets its field at the start, so that only a save shows it up. */
    static final class TidyCounter extends Honest {
        private int calls;

        @Override
        public void init(Setup setup) {
            setup.on(EventKey.START, (world, nothing) -> calls = 0);
        }

        @Override
        public void update(WorldState world) {
            world.add(N, ++calls);
        }
    }

    static final class Gambler extends Honest {
        @Override
        public void update(WorldState world) {
            if (Math.random() < 0.5) {
                world.add(N, 1);
            }
        }
    }

    static final class EarlyGambler extends Honest {
        @Override
        public void init(Setup setup) {
            setup.on(EventKey.START, (world, nothing) -> world.set(N, Math.random() * 1e15));
        }
    }

    static final class Vain extends Honest {
        private int looks;

        @Override
        public void init(Setup setup) {
            setup.panel("mirror", view -> Optional.of(new Panel.Cards(Text.verbatim("" + looks++), List.of())));
        }

        @Override
        public void update(WorldState world) {
            world.add(N, looks);
        }
    }

    /** Keeps something in a field from one tick to the next that happens to be right for one game at a time. */
    static final class Forgetful extends Honest {
        private final AtomicLong lastTick = new AtomicLong();

        @Override
        public void update(WorldState world) {
            world.add(N, lastTick.getAndSet(world.ticks()) == world.ticks() ? 1 : 0);
        }
    }

    private static void check(Supplier<GamePlugin> suspect) {
        try (Rig rig = Rig.plugins()
                .content("stats", "{'n': {}}")
                .with(builder -> builder.plugin("a-honest", Honest::new)
                        .plugin("suspect", suspect)
                        .plugin("z-honest", Honest::new))) {
            rig.checkContract(1, 60);
        }
    }

    private static void assertCaught(Supplier<GamePlugin> suspect, String rule) {
        assertThatThrownBy(() -> check(suspect))
                .isInstanceOf(AssertionError.class)
                .hasMessageContainingAll(rule, "the plugin suspect ");
    }

    @Test
    void anHonestPluginPasses() {
        assertThatNoException().isThrownBy(() -> check(Honest::new));
    }

    @Test
    void stateInAFieldIsCaughtAndNamed() {
        assertCaught(Counter::new, "the same seed");
        assertCaught(TidyCounter::new, "a save and load");
        assertCaught(Vain::new, "drawing every panel");
        assertCaught(Forgetful::new, "parallel threads");
    }

    @Test
    void mathRandomIsCaughtAndNamed() {
        assertCaught(Gambler::new, "the same seed");
        assertCaught(EarlyGambler::new, "the same seed");
    }
}
