package dev.wayfare.plugins.web;

import static java.util.Objects.requireNonNullElse;

import dev.wayfare.api.Problem;
import dev.wayfare.api.ProblemException;
import io.javalin.Javalin;
import java.io.IOException;
import java.time.Duration;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.ServerConnector;
import org.jspecify.annotations.Nullable;

/** Listens on the loopback address, and hands each request to its route. */
final class Server implements AutoCloseable {
    static final int MESSAGE_BYTES = 64 * 1024;

    private static final String LOOPBACK = "127.0.0.1";
    private static final int FIRST_PORT = 7350;
    private static final int PORTS_TRIED = 100;

    private final Javalin app;

    /** Starts on the given port, or if none is given on the first that is free. */
    Server(Lobby lobby, @Nullable String port) {
        app = Javalin.create(config -> {
            config.startup.showJavalinBanner = false;
            config.startup.showOldJavalinVersionWarning = false;
            config.startup.startupWatcherEnabled = false;
            config.http.maxRequestSize = MESSAGE_BYTES;
            config.jetty.addConnector((server, http) -> {
                ServerConnector connector = new ServerConnector(server, new HttpConnectionFactory(http));
                bind(connector, port);
                return connector;
            });
            config.jetty.modifyWebSocketServletFactory(sockets -> {
                sockets.setMaxTextMessageSize(MESSAGE_BYTES);
                sockets.setMaxBinaryMessageSize(MESSAGE_BYTES);
                sockets.setIdleTimeout(Duration.ofMinutes(3));
            });
            config.routes.before(Guard::check);
            config.routes.wsBeforeUpgrade(Guard::check);
            new Api(lobby).addTo(config.routes);
            new Assets(lobby).addTo(config.routes);
            config.routes.ws("/games/{id}/socket", socket -> Seat.serve(socket, lobby));
        });
        app.start();
    }

    private static void bind(ServerConnector connector, @Nullable String asked) {
        connector.setHost(LOOPBACK);
        int first = asked == null ? FIRST_PORT : Integer.parseInt(asked);
        for (int port = first; ; port++) {
            try {
                connector.setPort(port);
                connector.open();
                return;
            } catch (IOException e) {
                if (asked != null || port == first + PORTS_TRIED) {
                    String cause = requireNonNullElse(e.getCause(), e).getMessage();
                    throw new ProblemException(Problem.error(
                            null,
                            null,
                            "cannot listen on port " + port + " (" + cause + "). Give another with --port, or none"));
                }
            }
        }
    }

    String address() {
        return "http://" + LOOPBACK + ":" + app.port() + "/";
    }

    void join() throws InterruptedException {
        app.jettyServer().server().join();
    }

    @Override
    public void close() {
        app.stop();
    }
}
