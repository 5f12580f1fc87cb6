package dev.wayfare.plugins.web;

import static java.util.Objects.requireNonNull;

import dev.wayfare.api.Cue;
import dev.wayfare.api.Data;
import dev.wayfare.api.Engine;
import dev.wayfare.api.Game;
import dev.wayfare.api.Input;
import dev.wayfare.api.Panel;
import dev.wayfare.api.Step;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledFuture;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One open game. Only its own thread touches it, so a slow game holds up no other. Time passes only while someone watches. */
final class Table implements AutoCloseable {
    record Summary(String id, String setting, long seed, boolean over) {}

    private static final Logger LOG = LoggerFactory.getLogger(Table.class);
    private static final long BEAT_MILLIS = 40;
    private static final double SLOWEST = 0.25;
    private static final double FASTEST = 16;

    final String id = UUID.randomUUID().toString();

    private final Game game;
    private final ScheduledExecutorService thread = Executors.newSingleThreadScheduledExecutor();
    private final List<Seat> seats = new CopyOnWriteArrayList<>();
    private final Journey journey = new Journey();
    private final List<Cue> cues = new ArrayList<>();
    private @Nullable ScheduledFuture<?> beats;
    private volatile boolean over;
    private boolean paused;
    private double speed = 1;
    private double ticksOwed;
    private long lastBeat;

    Table(Game game) {
        this.game = game;
    }

    Summary summary() {
        return new Summary(id, game.engine().setting().id(), game.seed(), over);
    }

    boolean isEmpty() {
        return seats.isEmpty();
    }

    Engine engine() {
        return game.engine();
    }

    /** Runs a job on the game's thread. */
    void post(Runnable job) {
        try {
            thread.execute(logged(job));
        } catch (RejectedExecutionException closed) {
            LOG.debug("The game is closed", closed);
        }
    }

    private static Runnable logged(Runnable job) {
        return () -> {
            try {
                job.run();
            } catch (RuntimeException e) {
                LOG.error("A game could not be shown", e);
            }
        };
    }

    void join(Seat seat) {
        seats.add(seat);
        if (beats == null) {
            lastBeat = System.nanoTime();
            beats = thread.scheduleAtFixedRate(logged(this::beat), BEAT_MILLIS, BEAT_MILLIS, TimeUnit.MILLISECONDS);
        }
        show();
    }

    void leave(Seat seat) {
        seats.remove(seat);
        if (seats.isEmpty() && beats != null) {
            beats.cancel(false);
            beats = null;
        }
    }

    /** Handles a message. Throws IllegalArgumentException if it is malformed. */
    void handle(String type, Data message, Seat seat) {
        record Pace(boolean paused, double speed) {}
        switch (type) {
            case "answer" -> report(game.send(message.with("player", 1).as(Input.Answer.class)), seat);
            case "act" -> report(game.send(message.with("player", 1).as(Input.Act.class)), seat);
            case "tick" -> report(game.tick(), seat);
            case "pace" -> {
                Pace pace = message.as(Pace.class);
                if (pace.speed() < SLOWEST || pace.speed() > FASTEST) {
                    throw new IllegalArgumentException("no such speed");
                }
                paused = pace.paused();
                speed = pace.speed();
            }
            default -> throw new IllegalArgumentException("no such type");
        }
        show();
    }

    private void report(Step step, Seat seat) {
        cues.addAll(step.cues());
        if (step.result() == Step.Result.REFUSED) {
            seat.refuse(requireNonNull(step.reason()));
        }
    }

    /** Runs the ticks that are due. After a stall it does not hurry to catch up. */
    private void beat() {
        long now = System.nanoTime();
        double seconds = Math.min(0.25, (now - lastBeat) / 1e9);
        lastBeat = now;
        boolean running = !paused
                && game.status() == Game.Status.RUNNING
                && seats.stream().anyMatch(Seat::isWatching);
        ticksOwed = running ? ticksOwed + seconds * game.ticksPerSecond().orElse(0) * speed : 0;
        boolean changed = ticksOwed >= 1;
        for (; ticksOwed >= 1 && game.status() == Game.Status.RUNNING; ticksOwed--) {
            cues.addAll(game.tick().cues());
        }
        if (changed || seats.stream().anyMatch(Seat::isBehind)) {
            show();
        }
    }

    /** Sends every seat what has changed for it. */
    void show() {
        Map<String, Panel> panels = game.panels(1);
        over = game.status() == Game.Status.OVER;
        journey.note(game.view().ticks(), panels, over);
        Frame frame = new Frame(game, panels, paused, speed, journey, List.copyOf(cues));
        cues.clear();
        seats.forEach(seat -> seat.show(frame));
    }

    @Override
    public void close() {
        thread.shutdownNow();
    }
}
