package dev.wayfare.plugins.web;

import dev.wayfare.api.FrontEnd;
import dev.wayfare.api.Text;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.pf4j.Extension;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Starts the server, opens the browser, and serves until the process is stopped. */
@Extension
public final class WebFrontEnd implements FrontEnd {
    private static final Logger LOG = LoggerFactory.getLogger(WebFrontEnd.class);

    @Override
    public String name() {
        return "web";
    }

    @Override
    public void play(Launch launch) throws IOException {
        Thread thread = Thread.currentThread();
        ClassLoader outer = thread.getContextClassLoader();
        // Jetty finds its parts through the context class loader, and they are in this jar.
        thread.setContextClassLoader(getClass().getClassLoader());
        try (Lobby lobby = new Lobby(launch);
                Server server = new Server(lobby, launch.options().get("port"))) {
            // Ctrl-C is how a player leaves, so that is when the games must be saved.
            Runtime.getRuntime().addShutdownHook(new Thread(lobby::close));
            String line = launch.catalog().render(Text.of("web.serving", "address", server.address()), launch.locale());
            new PrintStream(System.out, true, StandardCharsets.UTF_8).println(line);
            if (!"false".equals(launch.options().get("browser"))) {
                openBrowser(server.address());
            }
            server.join();
        } catch (InterruptedException e) {
            thread.interrupt();
        } finally {
            thread.setContextClassLoader(outer);
        }
    }

    private static void openBrowser(String address) {
        String system = System.getProperty("os.name", "");
        List<String> command = system.startsWith("Windows")
                ? List.of("rundll32", "url.dll,FileProtocolHandler", address)
                : List.of(system.startsWith("Mac") ? "open" : "xdg-open", address);
        try {
            new ProcessBuilder(command)
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
        } catch (IOException e) {
            LOG.info("No browser could be opened; the address has been printed", e);
        }
    }
}
