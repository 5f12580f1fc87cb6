package dev.wayfare.lab;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.wayfare.api.Change;
import dev.wayfare.api.Engine;
import dev.wayfare.api.EventKey;
import dev.wayfare.api.Game;
import dev.wayfare.api.Input;
import dev.wayfare.api.Step;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.Phaser;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * What every plugin must keep to, checked by letting the random bot play a game and then repeating its steps:
 *
 * <ul>
 *   <li>the same seed gives the same hash;
 *   <li>a save and load into a fresh engine after every step changes nothing;
 *   <li>drawing every panel changes nothing;
 *   <li>games on parallel threads do not disturb one another.
 * </ul>
 *
 * <p>It sees only what happens in those steps, so give the test content in which the plugin has much to do.
 */
public final class Contract {
    private static final int THREADS = 4;

    /** A step of the first game: its input or null for a tick, what it changed, and the hash after it. */
    private record Taken(@Nullable Input input, List<Change> changes, String hash) {}

    private final Supplier<Engine> engines;
    private final long seed;
    private final List<Taken> steps = new ArrayList<>();
    private final String firstHash;

    private Contract(Supplier<Engine> engines, Engine engine, long seed, int limit) {
        this.engines = engines;
        this.seed = seed;
        Game game = engine.newGame(seed);
        firstHash = game.hash();
        List<Change> changes = new ArrayList<>();
        game.trace(changes::add);
        new Autoplay(new RandomBot(), limit, Long.MAX_VALUE).playWhile(game, (input, step) -> {
            steps.add(new Taken(input, List.copyOf(changes), game.hash()));
            changes.clear();
            return true;
        });
        game.fault().ifPresent(fault -> {
            throw new AssertionError("seed " + seed + " faults: " + fault);
        });
    }

    /**
     * Checks one seed for up to so many steps, and throws an AssertionError that names the plugin which breaks it.
     *
     * @param engines builds a fresh engine, with fresh plugin objects, at each call. They are closed here
     */
    public static void check(Supplier<Engine> engines, long seed, int steps) {
        try (Engine engine = engines.get()) {
            Contract contract = new Contract(engines, engine, seed, steps);
            contract.repeat("the same seed must give the same hash", engine, game -> game);
            contract.repeat("drawing every panel must change nothing", engine, Contract::look);
            contract.throughSaves();
            contract.inParallel(engine);
        }
    }

    private static Game look(Game game) {
        game.panels(1);
        game.actions(1);
        return game;
    }

    private void throughSaves() {
        Deque<Engine> open = new ArrayDeque<>(List.of(engines.get()));
        try {
            repeat("a save and load into a fresh engine must change nothing", open.element(), game -> {
                ByteArrayOutputStream save = new ByteArrayOutputStream();
                try {
                    game.save(save);
                    open.remove().close();
                    open.add(engines.get());
                    return open.element().load(new ByteArrayInputStream(save.toByteArray()));
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
            });
        } finally {
            open.forEach(Engine::close);
        }
    }

    private void inParallel(Engine engine) {
        // Each thread waits for the others after every step, so that their games really do interleave.
        Phaser together = new Phaser(THREADS);
        Callable<Boolean> one = () -> {
            try {
                repeat("games on parallel threads must not disturb one another", engine, game -> {
                    together.arriveAndAwaitAdvance();
                    return game;
                });
                return true;
            } finally {
                together.arriveAndDeregister();
            }
        };
        ExecutorService pool = Executors.newFixedThreadPool(THREADS);
        try {
            for (Future<Boolean> result : pool.invokeAll(Collections.nCopies(THREADS, one))) {
                result.get();
            }
        } catch (ExecutionException e) {
            throw new AssertionError(requireNonNullElse(e.getCause(), e).getMessage(), e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException("the check was interrupted", e);
        } finally {
            pool.shutdown();
        }
    }

    /** Takes the first game's steps again, with something done to the game before each. */
    private void repeat(String rule, Engine engine, UnaryOperator<Game> between) {
        Game game = engine.newGame(seed);
        if (!game.hash().equals(firstHash)) {
            throw broken(rule, 0, atStart(engine));
        }
        for (int i = 0; i < steps.size(); i++) {
            Taken first = steps.get(i);
            game = between.apply(game);
            List<Change> changes = new ArrayList<>();
            game.trace(changes::add);
            Step step = first.input() == null ? game.tick() : game.send(first.input());
            if (!game.hash().equals(first.hash())) {
                throw broken(
                        rule,
                        i + 1,
                        step.done()
                                ? parting(first.changes(), changes)
                                : game.render(requireNonNull(step.reason()), Locale.ENGLISH));
            }
        }
    }

    /** A start cannot be traced from outside, so its event is emitted again where it can. */
    private String atStart(Engine engine) {
        Game game = engine.newGame(seed);
        Supplier<List<Change>> restart = () -> {
            List<Change> changes = new ArrayList<>();
            Game fork = game.fork();
            fork.trace(changes::add);
            fork.edit(engine.setting().id(), world -> world.emit(EventKey.START, new EventKey.Nothing()));
            return changes;
        };
        return parting(restart.get(), restart.get());
    }

    /** Names the plugin that was running when two traces of one step first parted. */
    private static String parting(List<Change> first, List<Change> second) {
        String running = null;
        for (int i = 0; i < Math.max(first.size(), second.size()); i++) {
            Change was = i < first.size() ? first.get(i) : null;
            Change is = i < second.size() ? second.get(i) : null;
            if (was == null || !was.equals(is)) {
                return "the plugin " + running + " first " + describe(was) + ", and then " + describe(is)
                        + ". Does it keep state in a field, or use a clock or a random number of its own?";
            }
            running = was.part().equals(Change.RUNS) ? was.mod() : running;
        }
        return "no step wrote anything different. Does a slice hold something that is changed in place?";
    }

    private static String describe(@Nullable Change change) {
        return change == null || change.part().equals(Change.RUNS)
                ? "did no more"
                : "gave " + change.part() + " " + change.value();
    }

    private AssertionError broken(String rule, int step, String how) {
        return new AssertionError(rule + ", but at step " + step + " of seed " + seed + " " + how);
    }
}
