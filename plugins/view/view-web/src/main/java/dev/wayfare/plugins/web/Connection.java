package dev.wayfare.plugins.web;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.wayfare.api.ProblemException;
import dev.wayfare.api.Text;
import dev.wayfare.plugins.web.session.Channel;
import dev.wayfare.plugins.web.session.Refusal;
import dev.wayfare.plugins.web.session.Viewer;
import dev.wayfare.plugins.web.session.Wire;
import io.javalin.websocket.WsConfig;
import io.javalin.websocket.WsContext;
import java.util.Locale;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import org.eclipse.jetty.websocket.api.Callback;

/** One socket to a game. Its messages are handled on the game's thread, and only so many wait either way. */
public final class Connection implements Channel {
    /** The status with which a socket closes if there is nothing to come back to. */
    private static final int NO_SUCH_GAME = 4404;

    private static final int COME_BACK = 4503;
    private static final String SELF = "connection";

    /** One that outruns the game, or stops reading, costs no more than so many messages. */
    private static final int BACKLOG = 64;

    /** The other end says that it is there every second, so a line that has dropped without closing is soon noticed. */
    private static final long SILENCE_NANOS = TimeUnit.SECONDS.toNanos(4);

    final ServerPolicy.Visitor visitor;
    final ServerPolicy.Access access;
    final HostedGame game;
    final Viewer viewer;

    private final WsContext socket;
    private final ServerPolicy policy;
    private final AtomicInteger incoming = new AtomicInteger();
    private final AtomicInteger outgoing = new AtomicInteger();
    private volatile long lastHeard = System.nanoTime();

    private Connection(WsContext socket, HostedGames hosted, Function<Viewer.Place, Viewer> kind) {
        this.socket = socket;
        policy = hosted.policy;
        visitor = requireNonNull(socket.attribute(OriginGuard.VISITOR));
        access = access().orElseThrow();
        game = hosted.find(access).orElseThrow();
        Viewer.Rights rights = new Viewer.Rights(access.players(), access.leads(), !policy.isShared());
        viewer = kind.apply(new Viewer.Place(game.open, rights, this, locale(socket)));
    }

    /** Serves a route whose {@code id} names a game. */
    public static void serve(WsConfig route, HostedGames hosted, Function<Viewer.Place, Viewer> kind) {
        route.onConnect(socket -> connect(socket, hosted, kind));
        route.onMessage(socket -> of(socket).ifPresent(connection -> connection.receive(socket.message())));
        route.onBinaryMessage(
                socket -> of(socket).ifPresent(connection -> connection.viewer.refuse(Text.of("web.malformed"))));
        route.onClose(socket -> of(socket).ifPresent(connection -> connection.game.leave(connection)));
        // A message past the limit, or a line that breaks, closes the connection. The game stays, and the page returns.
        route.onError(socket -> {});
    }

    private static void connect(WsContext socket, HostedGames hosted, Function<Viewer.Place, Viewer> kind) {
        try {
            Connection connection = new Connection(socket, hosted, kind);
            socket.attribute(SELF, connection);
            hosted.admit(connection);
            // The room may have been opened or closed while its game was loading.
            if (connection
                    .access()
                    .filter(now -> now.players().equals(connection.access.players()))
                    .isEmpty()) {
                connection.hangUp();
            }
        } catch (Refusal full) {
            comeBack(socket, hosted, full.reason);
        } catch (ProblemException unloaded) {
            comeBack(socket, hosted, unloaded.text());
        } catch (NoSuchElementException | IllegalArgumentException none) {
            socket.closeSession(NO_SUCH_GAME, "no such game");
        }
    }

    private static void comeBack(WsContext socket, HostedGames hosted, Text why) {
        socket.send(new Wire(text -> hosted.catalog().render(text, locale(socket))).text(Viewer.refusal(why)));
        socket.closeSession(COME_BACK, "not now");
    }

    private Optional<ServerPolicy.Access> access() {
        return policy.access(visitor, socket.pathParam("id"));
    }

    private static Locale locale(WsContext socket) {
        return Locale.forLanguageTag(requireNonNullElse(socket.queryParam("lang"), "en"));
    }

    private static Optional<Connection> of(WsContext socket) {
        return Optional.ofNullable(socket.attribute(SELF));
    }

    private void receive(String json) {
        // A socket that we have closed stays readable until the other end agrees.
        if (!game.connections.contains(this)) {
            return;
        }
        try {
            policy.countMessage(visitor);
        } catch (Refusal tooMany) {
            viewer.refuse(tooMany.reason);
            return;
        }
        if (incoming.get() >= BACKLOG) {
            viewer.refuse(Text.of("web.busy"));
            return;
        }
        incoming.incrementAndGet();
        game.post(() -> {
            incoming.decrementAndGet();
            lastHeard = System.nanoTime();
            viewer.receive(json);
        });
    }

    @Override
    public void send(String json) {
        outgoing.incrementAndGet();
        socket.session.sendText(json, Callback.from(outgoing::decrementAndGet, failure -> outgoing.decrementAndGet()));
    }

    @Override
    public boolean isClogged() {
        return outgoing.get() >= BACKLOG;
    }

    @Override
    public boolean isAlive() {
        return System.nanoTime() - lastHeard < SILENCE_NANOS;
    }

    @Override
    public void hangUp() {
        game.leave(this);
        if (isClogged()) {
            socket.session.disconnect();
        } else {
            socket.closeSession(COME_BACK, "come back");
        }
    }
}
