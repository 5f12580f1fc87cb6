package dev.wayfare.benchmarks;

import java.io.IOException;
import java.io.InputStream;
import java.net.ConnectException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** Times a new process from its launch to its first page: the distribution against {@link Hello}, turn and turn about. */
public final class Launch {
    private static final int PAIRS = 9;
    private static final long PATIENCE_NANOS = TimeUnit.SECONDS.toNanos(60);

    private Launch() {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        String home = Files.createTempDirectory("wayfare-launch").toString();
        double[] bare = new double[PAIRS];
        double[] ours = new double[PAIRS];
        for (int i = 0; i < PAIRS; i++) {
            bare[i] = seconds(List.of(java, "-cp", System.getProperty("java.class.path"), Hello.class.getName()), "/");
            ours[i] = seconds(
                    List.of("example-game/target/wayfare/bin/wayfare", "--no-browser", "--home", home, "--port"),
                    "/",
                    "/app/main.js",
                    "/api/home");
        }
        Arrays.sort(bare);
        Arrays.sort(ours);
        System.out.printf(
                Locale.ROOT,
                "launch to first page, median of %d: Javalin hello %.2f s, wayfare %.2f s, ratio %.2f%n",
                PAIRS,
                bare[PAIRS / 2],
                ours[PAIRS / 2],
                ours[PAIRS / 2] / bare[PAIRS / 2]);
    }

    /** Runs a command with a free port as its last argument, until it has served each path. */
    private static double seconds(List<String> command, String... paths) throws IOException, InterruptedException {
        int port;
        try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            port = free.getLocalPort();
        }
        long began = System.nanoTime();
        Process process = new ProcessBuilder(
                        Stream.concat(command.stream(), Stream.of("" + port)).toList())
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start();
        try {
            for (String path : paths) {
                while (!serves(URI.create("http://127.0.0.1:" + port + path))) {
                    if (!process.isAlive() || System.nanoTime() - began > PATIENCE_NANOS) {
                        throw new IllegalStateException(command + " never served " + path);
                    }
                    Thread.sleep(10);
                }
            }
            return (System.nanoTime() - began) / 1e9;
        } finally {
            process.destroyForcibly().waitFor();
        }
    }

    private static boolean serves(URI page) throws IOException {
        try (InputStream in = page.toURL().openStream()) {
            return in.readAllBytes().length > 0;
        } catch (ConnectException notYet) {
            return false;
        }
    }
}
