package dev.wayfare.plugins.web;

import dev.wayfare.api.Cue;
import dev.wayfare.api.Engine;
import dev.wayfare.api.Game;
import dev.wayfare.api.Input;
import dev.wayfare.api.Panel;
import dev.wayfare.api.Session;
import dev.wayfare.api.Step;
import dev.wayfare.api.Text;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Future;
import org.jspecify.annotations.Nullable;

/**
 * One open game, and those who watch it. Time passes only while someone does. Call {@link #post} from any thread, and
 * the rest from within it.
 */
public final class Table {
    private static final double MOST_BEATS = 60;

    /** Another engine that takes every step first. A table that has one sends it the inputs, and keeps no time. */
    public interface Leader {
        void send(Input input);

        /** Asks for a tick, unless the game has taken another step since so many. */
        void tick(long after);

        /** Called at each beat. */
        void watched(boolean watched);
    }

    final String id;
    final String owner;
    final Session session;
    final Autopilot autopilot;
    final Pace pace = new Pace();
    final Worker worker = new Worker();
    final List<Watcher> watchers = new CopyOnWriteArrayList<>();
    final @Nullable Leader leader;

    private final Lobby lobby;
    private final Journey journey = new Journey();
    private final List<Cue> cues = new ArrayList<>();
    private final Map<Integer, Frame> frames = new HashMap<>();
    private @Nullable Future<?> beats;
    private boolean drawn;
    private long shownSteps;
    private long shownAt = System.nanoTime();
    private volatile Game shown;
    private volatile String autosave;
    private volatile long emptySince = System.nanoTime();

    /** The hash that was saved when the last page left, or null while the game is in play or unsaved. */
    private volatile @Nullable String parked;

    Table(Lobby lobby, String owner, String id, Session session, @Nullable Leader leader) {
        this.lobby = lobby;
        this.owner = owner;
        this.id = id;
        this.session = session;
        this.leader = leader;
        autopilot = new Autopilot(lobby.launch().bot());
        autosave = session.id();
        shown = session.game();
    }

    public Game game() {
        return session.game();
    }

    /** Safe on any thread. */
    public Engine engine() {
        return shown.engine();
    }

    public void post(Runnable job) {
        worker.post(job);
    }

    /** Gives the game an autosave, by which its id can be found again. Safe on any thread. */
    public void keep() {
        worker.ask(session::keep);
    }

    /** Whether this is the game of a session just loaded from its autosave, and nobody has played that on elsewhere. */
    boolean standsFor(Session loaded) {
        String hash = parked;
        return worker.stuck().isEmpty()
                && autosave.equals(loaded.id())
                && (hash == null || hash.equals(loaded.game().hash()));
    }

    /** Whether nobody has been here for so long. */
    boolean isIdle(Duration time) {
        return watchers.isEmpty() && System.nanoTime() - emptySince >= time.toNanos();
    }

    /** Called from any thread. The watcher is added at once, so that it hears of it if the game is stuck. */
    boolean join(Watcher watcher) {
        watchers.add(watcher);
        return worker.post(() -> {
            parked = null;
            if (beats == null) {
                pace.lap();
                drawn = game().panels(1).values().stream().anyMatch(Panel.Custom.class::isInstance);
                beats = worker.repeat(this::beat, beatsPerSecond());
            }
            show();
        });
    }

    /** A plugin's own drawing is sent each tick, up to a screen's rate. The standard panels need fewer. */
    private double beatsPerSecond() {
        return Math.max(
                lobby.house.limits().frames(),
                Math.min(MOST_BEATS, drawn ? game().ticksPerSecond().orElse(0) : 0));
    }

    /** Called from any thread. */
    void leave(Watcher watcher) {
        emptySince = System.nanoTime();
        watchers.remove(watcher);
        post(() -> {
            if (watchers.isEmpty() && beats != null) {
                beats.cancel(false);
                beats = null;
                parked = session.flush() ? game().hash() : null;
                autosave = session.id();
            }
        });
    }

    /** Sends an input, or with null ticks. Every step of the game goes through here. */
    public Step step(@Nullable Input input) {
        Step step = input == null ? game().tick() : game().send(input);
        cues.addAll(step.cues());
        if (step.result() != Step.Result.REFUSED) {
            watchers.forEach(watcher -> watcher.stepped(input));
        }
        return step;
    }

    /** How many steps the game has taken. */
    public long steps() {
        return game().view().ticks() + game().inputs();
    }

    public boolean isPaused() {
        return pace.paused;
    }

    public double speed() {
        return pace.speed;
    }

    /** Throws IllegalArgumentException if there is no such speed. */
    public void pace(boolean paused, double speed) {
        pace.set(paused, speed);
    }

    /** Tells everyone here. Safe on any thread. */
    public void tell(List<Text> notices) {
        watchers.forEach(watcher -> watcher.tell(notices));
    }

    private void beat() {
        session.console().flatMap(Session.Console::refresh).ifPresent(report -> {
            lobby.settings.replace(game().engine());
            show();
            watchers.forEach(watcher -> watcher.print(report));
        });

        Game.Status status = game().status();
        double seconds = pace.lap();
        boolean watched = watchers.stream().anyMatch(Watcher::isWatching);
        if (leader != null) {
            leader.watched(watched);
        } else {
            long due = pace.due(
                    seconds,
                    watched && status == Game.Status.RUNNING
                            ? game().ticksPerSecond().orElse(0)
                            : 0);
            watchers.forEach(Watcher::beforeTick);
            for (; due > 0 && game().status() == Game.Status.RUNNING; due--) {
                step(null);
                watchers.forEach(Watcher::beforeTick);
            }
            autopilot.after(watched ? seconds : 0, this);
        }
        // A frame costs as much as hundreds of ticks, so a crowded server sends fewer and keeps the pace.
        boolean frameDue =
                drawn || game().status() != Game.Status.RUNNING || System.nanoTime() - shownAt >= lobby.frameGap;
        if ((frameDue && steps() != shownSteps)
                || game().status() != status
                || watchers.stream().anyMatch(Watcher::isBehind)) {
            show();
        }
    }

    /** Saves the game if that is due, and only then sends each watcher what has changed. */
    public void show() {
        if (!game().equals(shown)) {
            shown = game();
            watchers.forEach(Watcher::forget);
        }
        shownSteps = steps();
        shownAt = System.nanoTime();
        session.autosave();
        autosave = session.id();
        watchers.forEach(Watcher::show);
        cues.clear();
        frames.clear();
        List<Text> notices = watchers.isEmpty() ? List.of() : session.takeNotices();
        if (!notices.isEmpty()) {
            tell(notices);
        }
    }

    /** What a player sees, during {@link #show}. */
    Frame frame(int player) {
        return frames.computeIfAbsent(player, unused -> {
            Map<String, Panel> panels = game().panels(player);
            if (frames.isEmpty()) {
                journey.note(game().view().ticks(), panels, game().status() == Game.Status.OVER);
            }
            return new Frame(session, panels, pace.paused, pace.speed, autopilot.mode, journey, List.copyOf(cues));
        });
    }

    /** Called from any thread. If the game is stuck, its last autosave stands. */
    void close() {
        watchers.forEach(Watcher::hangUp);
        if (worker.stuck().isEmpty() && !worker.ask(session::flush).orElse(true)) {
            System.err.println("A game of " + engine().setting().id() + " could not be saved.");
        }
        worker.stop();
    }
}
