package dev.wayfare.plugins.web;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.wayfare.api.Cue;
import dev.wayfare.api.Data;
import dev.wayfare.api.Engine;
import dev.wayfare.api.Game;
import dev.wayfare.api.Input;
import dev.wayfare.api.Panel;
import dev.wayfare.api.Session;
import dev.wayfare.api.Step;
import dev.wayfare.api.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One open game. Only its own thread touches it, so a slow game holds up no other. Time passes only while someone watches. */
final class Table implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Table.class);
    private static final double FEWEST_BEATS = 25;
    private static final double MOST_BEATS = 60;
    private static final int PATIENCE_SECONDS = 3;
    private static final double SLOWEST = 0.25;
    private static final double FASTEST = 16;

    final String id;

    private final Session session;
    private final Watchdog watchdog;
    private final Autopilot autopilot;
    private final Consumer<Engine> reloaded;
    private final ScheduledExecutorService thread = Executors.newSingleThreadScheduledExecutor(Watchdog::daemon);
    private final List<Seat> seats = new CopyOnWriteArrayList<>();
    private final Journey journey = new Journey();
    private final List<Cue> cues = new ArrayList<>();
    private @Nullable ScheduledFuture<?> beats;
    private volatile Game shown;
    private volatile boolean stuck;
    private volatile String autosave;

    /** The hash that was saved when the last page left, or null while the game is in play or unsaved. */
    private volatile @Nullable String parked;

    private boolean paused;
    private double speed = 1;
    private double ticksOwed;
    private long lastBeat;

    /** {@code reloaded} is told of each engine that the game moves to while it is being developed. */
    Table(String id, Session session, Watchdog watchdog, Autopilot autopilot, Consumer<Engine> reloaded) {
        this.autopilot = autopilot;
        this.reloaded = reloaded;
        this.session = session;
        this.watchdog = watchdog;
        this.id = id;
        autosave = session.id();
        shown = session.game();
    }

    /** Whether this is the game of a session just loaded from its autosave, and nobody has played that on elsewhere. */
    boolean standsFor(Session loaded) {
        String hash = parked;
        return !stuck
                && autosave.equals(loaded.id())
                && (hash == null || hash.equals(loaded.game().hash()));
    }

    boolean isEmpty() {
        return seats.isEmpty();
    }

    Engine engine() {
        return shown.engine();
    }

    /** Runs a job on the game's thread. */
    void post(Runnable job) {
        try {
            thread.execute(watched(job));
        } catch (RejectedExecutionException closed) {
            LOG.debug("The game is closed", closed);
        }
    }

    /** Runs a job on the game's thread, and waits for its result. */
    <T> T ask(Function<Game, T> job) throws InterruptedException, ExecutionException, TimeoutException {
        return thread.submit(() -> job.apply(session.game())).get(PATIENCE_SECONDS, TimeUnit.SECONDS);
    }

    private Runnable watched(Runnable job) {
        return () -> {
            Future<?> watch = watchdog.watch(mod -> {
                stuck = true;
                seats.forEach(seat -> seat.tell(List.of(Text.of("web.stuck", "mod", mod))));
            });
            try {
                job.run();
            } catch (RuntimeException e) {
                LOG.error("A game could not be shown", e);
            } finally {
                watch.cancel(false);
                stuck = false;
            }
        };
    }

    /** Called from any thread. The seat is added at once, so that it hears of it if the game is stuck. */
    void join(Seat seat) {
        seats.add(seat);
        post(this::wake);
    }

    private void wake() {
        parked = null;
        if (beats == null) {
            lastBeat = System.nanoTime();
            beats = thread.scheduleAtFixedRate(watched(this::beat), beatNanos(), beatNanos(), TimeUnit.NANOSECONDS);
        }
        show();
    }

    /** A plugin's own drawing is sent each tick, up to a screen's rate. The standard panels need fewer. */
    private long beatNanos() {
        Game game = session.game();
        boolean drawn = game.panels(1).values().stream().anyMatch(Panel.Custom.class::isInstance);
        return (long) (1e9
                / Math.max(
                        FEWEST_BEATS,
                        Math.min(MOST_BEATS, drawn ? game.ticksPerSecond().orElse(0) : 0)));
    }

    void leave(Seat seat) {
        seats.remove(seat);
        if (seats.isEmpty() && beats != null) {
            beats.cancel(false);
            beats = null;
            parked = session.flush() ? session.game().hash() : null;
            autosave = session.id();
        }
    }

    /** Handles a message. Throws IllegalArgumentException if it is malformed. */
    void handle(String type, Data message, Seat seat) {
        record Pace(boolean paused, double speed) {}
        record Save(String name, boolean replace) {}
        record Without(String mod) {}
        record Command(String line) {}
        record Auto(Autopilot.Mode mode) {}
        Game game = session.game();
        switch (type) {
            case "save" -> {
                Save save = message.as(Save.class);
                if (session.saveAs(save.name(), save.replace())) {
                    seat.tell(List.of(Text.of("web.saved", "name", save.name())));
                } else {
                    seat.confirm(Text.of("web.taken", "name", save.name()), message.with("replace", true));
                }
            }
            case "without" -> session.goOnWithout(message.as(Without.class).mod());
            case "command" ->
                seat.print(session.console()
                        .orElseThrow(() -> new IllegalArgumentException("there is no console"))
                        .run(message.as(Command.class).line()));
            case "auto" -> autopilot.mode = message.as(Auto.class).mode();
            case "answer" -> report(game.send(message.with("player", 1).as(Input.Answer.class)), seat);
            case "act" ->
                report(
                        game.send(message.with("player", requireNonNullElse(message.get("player"), 1))
                                .as(Input.Act.class)),
                        seat);
            case "clock" -> game.send(message.with("player", 1).as(Input.Clock.class));
            case "tick" -> {
                // Of two pages that ask for the same tick, the second is too late.
                if (!(message.get("after") instanceof Double after) || after == steps(game)) {
                    report(game.tick(), seat);
                }
            }
            case "pace" -> {
                Pace pace = message.as(Pace.class);
                if (pace.speed() < SLOWEST || pace.speed() > FASTEST) {
                    throw new IllegalArgumentException("no such speed");
                }
                paused = pace.paused();
                speed = pace.speed();
                session.flush();
            }
            default -> throw new IllegalArgumentException("no such type");
        }
        show();
    }

    private static double steps(Game game) {
        return (double) (game.view().ticks() + game.inputs());
    }

    private void report(Step step, Seat seat) {
        cues.addAll(step.cues());
        if (step.result() == Step.Result.REFUSED) {
            seat.refuse(requireNonNull(step.reason()));
        }
    }

    /** Runs the ticks that are due. After a stall it does not hurry to catch up. */
    private void beat() {
        session.console().flatMap(Session.Console::refresh).ifPresent(report -> {
            reloaded.accept(session.game().engine());
            show();
            seats.forEach(seat -> seat.print(report));
        });
        Game game = session.game();
        long now = System.nanoTime();
        double seconds = Math.min(0.25, (now - lastBeat) / 1e9);
        lastBeat = now;
        boolean running = !paused
                && game.status() == Game.Status.RUNNING
                && seats.stream().anyMatch(Seat::isWatching);
        ticksOwed = running ? ticksOwed + seconds * game.ticksPerSecond().orElse(0) * speed : 0;
        // Rounding to the nearest keeps a beat that is a little early from going without its tick.
        boolean changed = ticksOwed >= 0.5;
        for (; ticksOwed >= 0.5 && game.status() == Game.Status.RUNNING; ticksOwed--) {
            cues.addAll(game.tick().cues());
        }
        if (seats.stream().anyMatch(Seat::isWatching)) {
            Optional<Step> step = autopilot.after(seconds, game);
            step.ifPresent(taken -> cues.addAll(taken.cues()));
            changed |= step.isPresent();
        }
        if (changed || seats.stream().anyMatch(Seat::isBehind)) {
            show();
        }
    }

    /** Sends every seat what has changed for it. */
    void show() {
        Game game = session.game();
        if (!game.equals(shown)) {
            shown = game;
            seats.forEach(Seat::forget);
        }
        session.autosave();
        autosave = session.id();
        Map<String, Panel> panels = game.panels(1);
        boolean over = game.status() == Game.Status.OVER;
        journey.note(game.view().ticks(), panels, over);
        Frame frame = new Frame(session, panels, paused, speed, autopilot.mode, journey, List.copyOf(cues));
        cues.clear();
        seats.forEach(seat -> seat.show(frame));
        List<Text> notices = seats.isEmpty() ? List.of() : session.takeNotices();
        if (!notices.isEmpty()) {
            seats.forEach(seat -> seat.tell(notices));
        }
    }

    @Override
    public void close() {
        try {
            if (!ask(game -> session.flush())) {
                System.err.println("A game of " + engine().setting().id() + " could not be saved in the home folder.");
            }
        } catch (ExecutionException | TimeoutException | RejectedExecutionException e) {
            LOG.debug("The game is stuck or already closed, so its last autosave stands", e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        thread.shutdownNow();
    }
}
