package dev.wayfare.plugins.web;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.wayfare.api.Data;
import dev.wayfare.api.Input;
import dev.wayfare.api.ProblemException;
import dev.wayfare.api.Step;
import dev.wayfare.api.Text;
import io.javalin.http.HttpStatus;
import io.javalin.websocket.WsConfig;
import io.javalin.websocket.WsContext;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import org.eclipse.jetty.websocket.api.Callback;
import org.jspecify.annotations.Nullable;

/** One socket to a game. Its messages are handled on the game's thread, and only so many wait either way. */
public abstract class Watcher {
    /** The status with which a socket closes if there is nothing to come back to. */
    public static final int NO_SUCH_GAME = 4404;

    private static final int COME_BACK = 4503;
    private static final String SELF = "watcher";

    /** One that outruns the game, or stops reading, costs no more than so many messages. */
    private static final int BACKLOG = 64;

    /** The other end says that it is there every second, so a line that has dropped without closing is soon noticed. */
    private static final long SILENCE_NANOS = TimeUnit.SECONDS.toNanos(4);

    /** A socket that has been let in. */
    public record Line(WsContext socket, Lobby lobby, House.Visitor visitor, House.Access access, Table table) {}

    protected final Table table;
    protected final House.Access access;

    final Line line;
    volatile Locale locale;

    private final AtomicInteger incoming = new AtomicInteger();
    private final AtomicInteger outgoing = new AtomicInteger();
    private long lastHeard = System.nanoTime();
    private boolean visible = true;

    protected Watcher(Line line) {
        this.line = line;
        table = line.table();
        access = line.access();
        locale = locale(line.socket());
    }

    /** Serves a route whose {@code id} names a game. */
    public static void serve(WsConfig route, Lobby lobby, Function<Line, Watcher> kind) {
        route.onConnect(socket -> connect(socket, lobby, kind));
        route.onMessage(socket -> of(socket).ifPresent(watcher -> watcher.receive(socket.message())));
        route.onBinaryMessage(socket -> of(socket).ifPresent(watcher -> watcher.refuse(Text.of("web.malformed"))));
        route.onClose(socket -> of(socket).ifPresent(watcher -> watcher.table.leave(watcher)));
        // A message past the limit, or a line that breaks, closes the connection. The game stays, and the page returns.
        route.onError(socket -> {});
    }

    private static void connect(WsContext socket, Lobby lobby, Function<Line, Watcher> kind) {
        try {
            House.Visitor visitor = requireNonNull(socket.attribute(Guard.VISITOR));
            House.Access access =
                    lobby.house.access(visitor, socket.pathParam("id")).orElseThrow();
            Watcher watcher = kind.apply(
                    new Line(socket, lobby, visitor, access, lobby.table(access).orElseThrow()));
            socket.attribute(SELF, watcher);
            lobby.seat(watcher);
            // The room may have been opened or closed while its game was loading.
            if (lobby.house
                    .access(visitor, socket.pathParam("id"))
                    .filter(now -> now.players().equals(access.players()))
                    .isEmpty()) {
                watcher.hangUp();
            }
        } catch (Refusal full) {
            socket.send(new Wire(text -> lobby.catalog().render(text, locale(socket)))
                    .json(refusal(full.reason))
                    .toString());
            socket.closeSession(COME_BACK, "full");
        } catch (NoSuchElementException | ProblemException | IllegalArgumentException none) {
            // A save that cannot be opened counts as none: the home page says why when it is tried there.
            socket.closeSession(NO_SUCH_GAME, "no such game");
        }
    }

    private static Locale locale(WsContext socket) {
        return Locale.forLanguageTag(requireNonNullElse(socket.queryParam("lang"), "en"));
    }

    private static Optional<Watcher> of(WsContext socket) {
        return Optional.ofNullable(socket.attribute(SELF));
    }

    private void receive(String json) {
        // A socket that we have closed stays readable until the other end agrees.
        if (!table.watchers.contains(this)) {
            return;
        }
        try {
            line.lobby().house.countMessage(line.visitor());
        } catch (Refusal tooMany) {
            refuse(tooMany.reason);
            return;
        }
        if (incoming.get() >= BACKLOG) {
            refuse(Text.of("web.busy"));
            return;
        }
        incoming.incrementAndGet();
        table.post(() -> {
            incoming.decrementAndGet();
            lastHeard = System.nanoTime();
            try {
                read(Wire.read(json));
            } catch (Refusal refusal) {
                refuse(refusal.reason);
            } catch (ProblemException e) {
                refuse(Text.verbatim(String.valueOf(e.getMessage())));
            } catch (IllegalArgumentException e) {
                refuse(Text.of("web.malformed"));
            }
        });
    }

    private void read(Data message) {
        record Here(boolean visible) {}
        String type = String.valueOf(message.get("type"));
        if (type.equals("here")) {
            visible = message.as(Here.class).visible();
        } else if (!type.equals("tick")) {
            handle(type, message);
        } else if (table.game().ticksPerSecond().isPresent()
                && line.lobby().house.isShared()) {
            throw new Refusal(HttpStatus.FORBIDDEN, "paced");
        } else if (!(message.get("after") instanceof Double after) || after == (double) table.steps()) {
            // Of two pages that ask for the same tick, the second is too late.
            take(null);
            table.show();
        }
    }

    /** Handles any other message. It throws IllegalArgumentException if that is malformed. */
    protected abstract void handle(String type, Data message);

    /** Sends what has changed. */
    protected abstract void show();

    /** The game is another object, so what was sent of it no longer counts. */
    protected abstract void forget();

    protected void stepped(@Nullable Input input) {}

    /** Called at each beat, and between ticks. */
    protected void beforeTick() {}

    /** The input in a message, if it is of a player whom this watcher may speak for. */
    protected final Input input(Data message) {
        Input input = Wire.input(
                message.get("player") == null
                        ? message.with("player", access.players().get(0))
                        : message);
        if (!access.players().contains(input.player())) {
            throw new Refusal(HttpStatus.FORBIDDEN, "not-yours", "player", input.player());
        }
        return input;
    }

    /** Steps the game by an input, or with null by a tick, and says so if that is refused. */
    protected final void take(@Nullable Input input) {
        if (table.leader == null) {
            Step step = table.step(input);
            if (step.result() == Step.Result.REFUSED && !(input instanceof Input.Clock)) {
                refuse(requireNonNull(step.reason()));
            }
        } else if (input == null) {
            table.leader.tick(table.steps());
        } else {
            table.leader.send(input);
        }
    }

    boolean isWatching() {
        return visible && System.nanoTime() - lastHeard < SILENCE_NANOS;
    }

    /** Whether it missed something, and is ready for it now. */
    boolean isBehind() {
        return false;
    }

    protected final boolean isClogged() {
        return outgoing.get() >= BACKLOG;
    }

    private static Data refusal(Text reason) {
        return Data.of(Map.of("type", "refused", "reason", reason));
    }

    private void refuse(Text reason) {
        send(refusal(reason));
    }

    void tell(List<Text> notices) {
        send(Data.of(Map.of("type", "notice", "lines", notices)));
    }

    /** Shows words in the author's console. */
    void print(String words) {
        send(Data.of(Map.of("type", "console", "words", words)));
    }

    /** Sends a message with its texts in words, or returns false if the line is clogged. */
    protected final boolean send(Data message) {
        if (isClogged()) {
            return false;
        }
        Locale language = locale;
        Wire wire = new Wire(text -> text.key().startsWith("web.")
                ? line.lobby().catalog().render(text, language)
                : table.engine().render(text, language));
        String json = wire.json(message).toString();
        outgoing.incrementAndGet();
        line.socket()
                .session
                .sendText(json, Callback.from(outgoing::decrementAndGet, failure -> outgoing.decrementAndGet()));
        return true;
    }

    /** Closes the socket. Whoever comes back is admitted afresh. */
    protected final void hangUp() {
        table.leave(this);
        if (isClogged()) {
            line.socket().session.disconnect();
        } else {
            line.socket().closeSession(COME_BACK, "come back");
        }
    }
}
