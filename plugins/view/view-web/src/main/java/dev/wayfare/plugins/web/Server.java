package dev.wayfare.plugins.web;

import static java.util.Objects.requireNonNullElse;

import dev.wayfare.api.FrontEnd;
import dev.wayfare.api.Problem;
import dev.wayfare.api.ProblemException;
import dev.wayfare.api.Text;
import dev.wayfare.plugins.web.session.PageViewer;
import io.javalin.Javalin;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.channels.UnresolvedAddressException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Map;
import java.util.function.IntConsumer;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.util.HostPort;

/** Listens, by default on the loopback address, and hands each request to its route. */
public final class Server {
    static final int MESSAGE_BYTES = 64 * 1024;

    static final String LOOPBACK = "127.0.0.1";

    private static final String FIRST_PORT = "7350";
    private static final int PORTS_TRIED = 100;

    private Server() {}

    /**
     * Serves until the process is stopped, or until no page has been open for the seconds of the launch's option
     * {@code idle-exit}. It also reads {@code host}, {@code port}, {@code first-port} and {@code browser}.
     */
    public static void run(FrontEnd.Launch launch, ServerPolicy policy) {
        run(launch, policy, port -> {});
    }

    static void run(FrontEnd.Launch launch, ServerPolicy policy, IntConsumer listening) {
        Thread thread = Thread.currentThread();
        ClassLoader outer = thread.getContextClassLoader();
        // Jetty finds its parts through the context class loader, and they are in this jar.
        thread.setContextClassLoader(Server.class.getClassLoader());
        String host = launch.options().getOrDefault("host", LOOPBACK);
        try (HostedGames hosted = new HostedGames(launch, policy)) {
            IdleWatch idle = new IdleWatch();
            Javalin app = create(hosted, host, idle).start();
            listening.accept(app.port());
            // Ctrl-C is how a player leaves, so that is when the games must be saved.
            Runtime.getRuntime().addShutdownHook(new Thread(hosted::close));
            String address = "http://" + HostPort.normalizeHost(host) + ":" + app.port() + "/";
            say(launch, Text.of("web.serving", "address", address));
            if ("true".equals(launch.options().get("browser"))) {
                Browser.open(address);
            }
            String idleExit = launch.options().get("idle-exit");
            if (idleExit != null) {
                idle.await(Long.parseLong(idleExit), () -> hosted.connections() > 0);
                app.stop();
            }
            app.jettyServer().server().join();
        } catch (InterruptedException e) {
            thread.interrupt();
        } finally {
            thread.setContextClassLoader(outer);
        }
    }

    /** Prints a line for whoever started the program. */
    public static void say(FrontEnd.Launch launch, Text text) {
        new PrintStream(System.out, true, StandardCharsets.UTF_8)
                .println(launch.catalog().render(text, launch.locale()));
    }

    private static Javalin create(HostedGames hosted, String host, IdleWatch idle) {
        return Javalin.create(config -> {
            config.startup.showJavalinBanner = false;
            config.startup.showOldJavalinVersionWarning = false;
            config.startup.startupWatcherEnabled = false;
            config.http.maxRequestSize = MESSAGE_BYTES;
            config.jetty.addConnector((server, http) -> {
                ServerConnector connector = new ServerConnector(server, new HttpConnectionFactory(http));
                connector.setHost(host);
                bind(connector, hosted.launch().options());
                return connector;
            });
            config.jetty.modifyWebSocketServletFactory(sockets -> {
                sockets.setMaxTextMessageSize(MESSAGE_BYTES);
                sockets.setMaxBinaryMessageSize(MESSAGE_BYTES);
                sockets.setIdleTimeout(Duration.ofMinutes(3));
            });
            config.routes.before(request -> OriginGuard.check(request, hosted.policy));
            config.routes.before(request -> idle.heard());
            config.routes.wsBeforeUpgrade(request -> OriginGuard.check(request, hosted.policy));
            Api api = new Api(hosted);
            api.addTo(config.routes);
            new Assets(hosted).addTo(config.routes);
            config.routes.ws("/games/{id}/socket", socket -> Connection.serve(socket, hosted, PageViewer::new));
            hosted.policy.open(hosted, api, config.routes);
        });
    }

    private static void bind(ServerConnector connector, Map<String, String> options) {
        String asked = options.get("port");
        int first = Integer.parseInt(asked != null ? asked : options.getOrDefault("first-port", FIRST_PORT));
        for (int port = first; ; port++) {
            try {
                connector.setPort(port);
                connector.open();
                return;
            } catch (IOException | UnresolvedAddressException e) {
                if (asked != null || port == first + PORTS_TRIED) {
                    String cause = requireNonNullElse(
                            requireNonNullElse(e.getCause(), e).getMessage(), "no such address");
                    throw new ProblemException(Problem.error(
                            null,
                            null,
                            "cannot listen on port " + port + " of " + connector.getHost() + " (" + cause
                                    + "). Give another with --port, or none"));
                }
            }
        }
    }
}
