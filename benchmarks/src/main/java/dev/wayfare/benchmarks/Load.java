package dev.wayfare.benchmarks;

import java.io.IOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/**
 * Plays 500 caravan games at once on a server with a heap of 512 MB, and times each input until the frame that shows
 * it. Then it does so beside clients that have stopped reading, and then has as many sockets talk to {@link Echo}.
 */
public final class Load {
    private static final int GAMES = 500;
    private static final int DEAF = 50;
    private static final int WARM_SECONDS = 60;
    private static final int SECONDS = 30;

    private Load() {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        String home = Files.createTempDirectory("wayfare-load").toString();
        ProcessBuilder serve = new ProcessBuilder(
                "example-game/target/wayfare/bin/wayfare",
                "serve",
                "--port",
                "0",
                "--home",
                home,
                "--limit",
                "requests=9999999",
                "--limit",
                "starts=9999999");
        serve.environment().put("JAVA_OPTS", "-Xmx512m -XX:+ExitOnOutOfMemoryError");
        Meter meter = new Meter();
        Process server = serve.redirectError(ProcessBuilder.Redirect.INHERIT).start();
        double rate;
        try {
            URI address = address(server);
            List<Traveller> players = new ArrayList<>();
            for (int i = 0; i < GAMES; i++) {
                players.add(new Traveller(address, meter, i));
            }
            Runnable second = () -> players.forEach(Traveller::beat);
            run(WARM_SECONDS, second, meter);
            rate = run(SECONDS, second, meter);
            meter.print(GAMES + " games");
            for (int i = 0; i < DEAF; i++) {
                players.add(new Traveller(address, new Meter(), GAMES + i).deafen());
            }
            run(
                    WARM_SECONDS,
                    () -> {
                        second.run();
                        players.subList(GAMES, players.size()).forEach(Traveller::clamour);
                    },
                    meter);
            run(SECONDS, second, meter);
            run(SECONDS, second, meter);
            meter.print("with " + DEAF + " more that do not read");
        } finally {
            server.destroyForcibly().waitFor();
        }
        Echo.measure(GAMES, rate, SECONDS, meter);
    }

    static URI address(Process server) throws IOException {
        return URI.create(server.inputReader(StandardCharsets.UTF_8).readLine().replaceFirst(".*(http\\S+).*", "$1"));
    }

    /** Returns the inputs a second. */
    private static double run(int seconds, Runnable eachSecond, Meter meter) throws InterruptedException {
        meter.reset();
        long began = System.nanoTime();
        for (int second = 1; second <= seconds; second++) {
            eachSecond.run();
            TimeUnit.NANOSECONDS.sleep(began + TimeUnit.SECONDS.toNanos(second) - System.nanoTime());
        }
        return (double) meter.count() / seconds;
    }
}
