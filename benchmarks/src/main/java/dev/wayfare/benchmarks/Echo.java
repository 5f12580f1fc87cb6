package dev.wayfare.benchmarks;

import io.javalin.Javalin;
import java.io.IOException;
import java.net.URI;
import java.net.http.WebSocket;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The least that a WebSocket server can do, and a crowd that times it. */
public final class Echo {
    private Echo() {}

    public static void main(String[] arguments) {
        Javalin app = Javalin.create(config ->
                        config.routes.ws("/", socket -> socket.onMessage(line -> line.send(line.message()))))
                .start("127.0.0.1", 0);
        System.out.println("http://127.0.0.1:" + app.port() + "/");
    }

    /** Sends so many messages a second, on each socket in turn. The first half of the time is for warming up. */
    static void measure(int sockets, double rate, int seconds, Meter meter) throws IOException, InterruptedException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Process server = new ProcessBuilder(
                        java, "-Xmx512m", "-cp", System.getProperty("java.class.path"), Echo.class.getName())
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        try {
            URI address = URI.create("ws://" + Load.address(server).getAuthority() + "/");
            WebSocket.Listener timer = new WebSocket.Listener() {
                @Override
                public @Nullable CompletionStage<?> onText(WebSocket socket, CharSequence sent, boolean last) {
                    meter.waited(System.nanoTime() - Long.parseLong(sent.toString()));
                    socket.request(1);
                    return null;
                }
            };
            List<WebSocket> lines = Stream.generate(() -> Traveller.HTTP
                            .newWebSocketBuilder()
                            .buildAsync(address, timer)
                            .join())
                    .limit(sockets)
                    .toList();
            long began = System.nanoTime();
            int count = (int) (rate * seconds);
            for (int i = 0; i < 2 * count; i++) {
                if (i == count) {
                    meter.reset();
                }
                TimeUnit.NANOSECONDS.sleep(began + (long) (i * 1e9 / rate) - System.nanoTime());
                lines.get(i % sockets)
                        .sendText(String.valueOf(System.nanoTime()), true)
                        .join();
            }
            meter.print("a bare echo");
        } finally {
            server.destroyForcibly().waitFor();
        }
    }
}
