package dev.wayfare.plugins.web;

import static java.util.Objects.requireNonNullElse;

import dev.wayfare.api.Catalog;
import dev.wayfare.api.Data;
import dev.wayfare.api.LogLine;
import dev.wayfare.api.ProblemException;
import dev.wayfare.api.Text;
import io.javalin.websocket.WsConfig;
import io.javalin.websocket.WsContext;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.eclipse.jetty.websocket.api.Callback;
import org.eclipse.jetty.websocket.api.Session;

/** One browser's connection to a game: its language, whether it is watching, and what it has been sent. */
final class Seat {
    private static final String SEAT = "seat";
    private static final int NO_SUCH_GAME = 4404;

    /** Messages waiting to be handled, or to be sent. A browser that outruns the game, or stops reading, costs no more. */
    private static final int BACKLOG = 64;

    /** A page says that it is there every second, so a line that has dropped without closing is soon noticed. */
    private static final long SILENCE_NANOS = TimeUnit.SECONDS.toNanos(4);

    private final Session socket;
    private final Table table;
    private final Catalog catalog;
    private final AtomicInteger incoming = new AtomicInteger();
    private final AtomicInteger outgoing = new AtomicInteger();
    private final Map<String, Object> sent = new HashMap<>();
    private volatile Locale locale;
    private long loggedUpTo;
    private long lastHeard = System.nanoTime();
    private boolean visible = true;
    private boolean behind;

    private Seat(Session socket, Table table, Catalog catalog, Locale locale) {
        this.socket = socket;
        this.table = table;
        this.catalog = catalog;
        this.locale = locale;
    }

    static void serve(WsConfig socket, Lobby lobby) {
        socket.onConnect(connection -> find(lobby, connection.pathParam("id"))
                .ifPresentOrElse(
                        table -> {
                            Locale locale =
                                    Locale.forLanguageTag(requireNonNullElse(connection.queryParam("lang"), "en"));
                            Seat seat = new Seat(connection.session, table, lobby.catalog(), locale);
                            connection.attribute(SEAT, seat);
                            table.join(seat);
                        },
                        () -> connection.closeSession(NO_SUCH_GAME, "no such game")));
        socket.onMessage(connection -> of(connection).ifPresent(seat -> seat.receive(connection.message())));
        socket.onBinaryMessage(connection -> of(connection).ifPresent(seat -> seat.refuse(Text.of("web.malformed"))));
        socket.onClose(connection -> of(connection).ifPresent(seat -> seat.table.post(() -> seat.table.leave(seat))));
        // A message past the limit, or a line that breaks, closes the connection. The game stays, and the page returns.
        socket.onError(connection -> {});
    }

    /** A save that cannot be opened counts as none: the home page says why when it is tried there. */
    private static Optional<Table> find(Lobby lobby, String id) {
        try {
            return lobby.table(id);
        } catch (ProblemException | IllegalArgumentException e) {
            return Optional.empty();
        }
    }

    private static Optional<Seat> of(WsContext connection) {
        return Optional.ofNullable(connection.attribute(SEAT));
    }

    private void receive(String json) {
        if (incoming.get() >= BACKLOG) {
            refuse(Text.of("web.busy"));
            return;
        }
        incoming.incrementAndGet();
        table.post(() -> {
            incoming.decrementAndGet();
            lastHeard = System.nanoTime();
            try {
                handle(Wire.read(json));
            } catch (ProblemException e) {
                refuse(Text.verbatim(String.valueOf(e.getMessage())));
            } catch (IllegalArgumentException e) {
                refuse(Text.of("web.malformed"));
            }
        });
    }

    private void handle(Data message) {
        record Here(boolean visible) {}
        record Language(String code) {}
        String type = String.valueOf(message.get("type"));
        switch (type) {
            case "here" -> visible = message.as(Here.class).visible();
            case "language" -> {
                locale = Locale.forLanguageTag(message.as(Language.class).code());
                forget();
                table.show();
            }
            default -> table.handle(type, message, this);
        }
    }

    /** Has the next frame sent whole. */
    void forget() {
        sent.clear();
    }

    boolean isWatching() {
        return visible && System.nanoTime() - lastHeard < SILENCE_NANOS;
    }

    /** Whether it missed a frame, and is ready for one now. */
    boolean isBehind() {
        return behind && outgoing.get() < BACKLOG;
    }

    void show(Frame frame) {
        behind = outgoing.get() >= BACKLOG;
        if (behind) {
            return;
        }
        boolean whole = sent.isEmpty();
        Map<String, Object> changed = new HashMap<>(frame.parts);
        changed.entrySet().removeIf(part -> part.getValue().equals(sent.get(part.getKey())));
        sent.putAll(changed);
        if (whole) {
            changed.put("about", frame.about());
            loggedUpTo = 0;
        }
        List<LogLine> lines =
                frame.log.stream().filter(line -> line.number() > loggedUpTo).toList();
        lines.forEach(line -> loggedUpTo = line.number());
        send(Data.of(Map.of(
                "type",
                "frame",
                "whole",
                whole,
                "parts",
                changed,
                "log",
                lines,
                "kept",
                frame.log.size(),
                "cues",
                frame.cues)));
    }

    void refuse(Text reason) {
        if (outgoing.get() < BACKLOG) {
            send(Data.of(Map.of("type", "refused", "reason", reason)));
        }
    }

    void tell(List<Text> notices) {
        if (outgoing.get() < BACKLOG) {
            send(Data.of(Map.of("type", "notice", "lines", notices)));
        }
    }

    /** Shows words in the author's console. */
    void print(String words) {
        if (outgoing.get() < BACKLOG) {
            send(Data.of(Map.of("type", "console", "words", words)));
        }
    }

    /** Asks the player a question. If they agree, the page sends the message. */
    void confirm(Text question, Data message) {
        send(Data.of(Map.of("type", "confirm", "question", question, "message", message)));
    }

    private void send(Data message) {
        Locale language = locale;
        Wire wire = new Wire(text -> text.key().startsWith("web.")
                ? catalog.render(text, language)
                : table.engine().render(text, language));
        String json = wire.json(message).toString();
        outgoing.incrementAndGet();
        socket.sendText(json, Callback.from(outgoing::decrementAndGet, failure -> outgoing.decrementAndGet()));
    }
}
