package dev.wayfare.core;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wayfare.api.Catalog;
import dev.wayfare.api.Game;
import dev.wayfare.api.Watchdog;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A watchdog counts its looks, so these tests need no time to pass. */
class WatchdogTest extends Fixture {
    record Slow(int n) {}

    private final Semaphore arrived = new Semaphore(0);
    private final Semaphore released = new Semaphore(0);

    private <T> T pause(T result) {
        arrived.release();
        released.acquireUninterruptibly();
        return result;
    }

    /** Runs work that pauses so many times, looks so often in each pause, and returns the mods that were named. */
    private Set<String> named(int pauses, int looks, Consumer<Catalog> work) throws Exception {
        Set<String> named = new TreeSet<>();
        try (Catalog catalog = builder.catalog()) {
            Watchdog watchdog = catalog.watchdog();
            CompletableFuture<Void> done =
                    CompletableFuture.runAsync(() -> work.accept(catalog), job -> new Thread(job).start());
            for (int i = 0; i < pauses; i++) {
                assertThat(arrived.tryAcquire(1, TimeUnit.MINUTES)).isTrue();
                for (int look = 0; look < looks; look++) {
                    watchdog.look().values().forEach(problem -> named.add(problem.mod()));
                }
                released.release();
            }
            done.get();
            for (int look = 0; look < looks; look++) {
                assertThat(watchdog.look()).isEmpty();
            }
        }
        return named;
    }

    @ParameterizedTest
    @ValueSource(strings = {"init", "update", "listener", "panel", "function"})
    void oneCallThatOutlastsTheLimitNamesItsMod(String where) throws Exception {
        Consumer<String> reach = place -> {
            if (place.equals(where)) {
                pause(place);
            }
        };
        plugin("innocent", setup -> {}, world -> {});
        plugin(
                "slow",
                setup -> {
                    reach.accept("init");
                    setup.on("start", (world, event) -> reach.accept("listener"));
                    setup.panel("p", view -> {
                        reach.accept("panel");
                        return Optional.empty();
                    });
                    setup.function("f", Slow.class, Double.class, (view, slow) -> {
                        reach.accept("function");
                        return 1.0;
                    });
                },
                world -> reach.accept("update"));
        Consumer<Catalog> everything = catalog -> {
            Game game = catalog.load("base").newGame(1);
            game.tick();
            game.panels(1);
            assertThat(game.engine().inspector().formula("f(1)").applyAsDouble(game.view()))
                    .isFinite();
        };
        assertThat(named(1, Watchdog.SECONDS + 1, everything)).containsExactly("slow");
        assertThat(named(1, Watchdog.SECONDS, everything)).isEmpty();
    }

    @Test
    void manySlowCallsAreNoHangHoweverLongTheyTakeTogether() throws Exception {
        plugin("slow", this::pause, this::pause);
        assertThat(named(5, Watchdog.SECONDS, catalog -> {
                    Game game = catalog.load("base").newGame(1);
                    IntStream.range(0, 4).forEach(tick -> game.tick());
                }))
                .isEmpty();
    }

    @Test
    void theEnginesOwnWorkForAnInitIsNotTheModsTime() throws Exception {
        content("base", "slow", "{'a': {'n': 1}}");
        builder.plugin("reader", setup -> setup.content("slow", Pausing.class));
        PAUSE.set(() -> pause(0));
        assertThat(named(1, 5 * Watchdog.SECONDS, catalog -> catalog.load("base")))
                .isEmpty();
    }

    private static final InheritableThreadLocal<Runnable> PAUSE = new InheritableThreadLocal<>();

    /** Stands for content that takes long to bind. */
    record Pausing(int n) {
        Pausing {
            PAUSE.get().run();
        }
    }
}
