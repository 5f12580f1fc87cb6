package dev.wayfare.plugins.web;

import dev.wayfare.api.Session;
import dev.wayfare.plugins.web.session.OpenGame;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;

/** An {@link OpenGame} on a server, with a thread of its own and its sockets. Call it from any thread. */
public final class HostedGame {
    /** Use it within {@link #post}, except where a method says otherwise. */
    public final OpenGame open;

    final String id;
    final String owner;
    final GameThread thread = new GameThread();
    final List<Connection> connections = new CopyOnWriteArrayList<>();

    /** Whether another engine leads it. */
    final boolean led;

    /** Whether a mod has its thread, and does not return. */
    volatile boolean stuck;

    /** The id of the autosave that it writes. */
    volatile String autosave;

    private final HostedGames hosted;
    private @Nullable Runnable stopBeats;
    private long lastBeat;

    private volatile long emptySince = System.nanoTime();

    /** The hash that was saved when the last page left, or null while the game is in play or unsaved. */
    private volatile @Nullable String parked;

    HostedGame(HostedGames hosted, String owner, String id, Session session, OpenGame.@Nullable Leader leader) {
        this.hosted = hosted;
        this.owner = owner;
        this.id = id;
        open = new OpenGame(hosted.launch(), session, leader);
        led = leader != null;
        autosave = session.id();
    }

    public void post(Runnable job) {
        thread.post(job);
    }

    /** Gives the game an autosave, by which its id can be found again. */
    public void keep() {
        thread.ask(open.session::keep);
    }

    /** Whether this is the game of a session just loaded from its autosave, and nobody has played that on elsewhere. */
    boolean standsFor(Session loaded) {
        String hash = parked;
        return !stuck
                && autosave.equals(loaded.id())
                && (hash == null || hash.equals(loaded.game().hash()));
    }

    /** Whether nobody has been here for so long. */
    boolean isIdle(Duration time) {
        return connections.isEmpty() && System.nanoTime() - emptySince >= time.toNanos();
    }

    /** The viewer is added at once, so that it hears of it if the game is stuck. */
    boolean join(Connection connection) {
        connections.add(connection);
        open.join(connection.viewer);
        return thread.post(() -> {
            parked = null;
            if (stopBeats == null) {
                lastBeat = System.nanoTime();
                stopBeats = thread.repeat(
                        this::beat, open.beatsPerSecond(hosted.policy.limits().frames()));
            }
            open.show();
        });
    }

    void leave(Connection connection) {
        emptySince = System.nanoTime();
        connections.remove(connection);
        open.leave(connection.viewer);
        post(() -> {
            if (connections.isEmpty() && stopBeats != null) {
                stopBeats.run();
                stopBeats = null;
                parked = open.session.flush() ? open.game().hash() : null;
                autosave = open.session.id();
            }
        });
    }

    private void beat() {
        open.refresh();
        long before = lastBeat;
        lastBeat = System.nanoTime();
        open.beat((lastBeat - before) / 1e9, hosted.frameGap);
        autosave = open.session.id();
    }

    /** If the game is stuck, its last autosave stands. */
    void close() {
        connections.forEach(Connection::hangUp);
        if (!stuck && !thread.ask(open.session::flush).orElse(true)) {
            System.err.println("A game of " + open.engine().setting().id() + " could not be saved.");
        }
        thread.stop();
    }
}
