package dev.wayfare.plugins.web;

import dev.wayfare.api.Problem;
import dev.wayfare.api.ProblemException;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.UncheckedIOException;
import java.net.HttpURLConnection;
import java.net.Proxy;
import java.net.URI;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.Optional;

/** Lets one server at a time have a home folder. The system frees the lock however the process ends. */
final class HomeLock implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofMinutes(1);

    private final Path home;
    private final FileChannel lock;

    /** A file of its own, since Windows lets nobody read one that is locked. */
    private final Path portFile;

    HomeLock(Path home) throws IOException {
        this.home = Files.createDirectories(home);
        portFile = home.resolve("server.port");
        lock = FileChannel.open(home.resolve("server.lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
    }

    /** Takes the lock, or else gives the address of the server that has it. It waits for one that is starting or stopping. */
    Optional<String> takeOrFind() throws IOException {
        long start = System.nanoTime();
        while (lock.tryLock() == null) {
            Optional<String> address = answering();
            if (address.isPresent()) {
                return address;
            } else if (System.nanoTime() - start > PATIENCE.toNanos()) {
                throw new ProblemException(Problem.error(
                        null,
                        home.toString(),
                        "the game is running already, but does not answer. End it, and start again"));
            }
            try {
                Thread.sleep(200);
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                throw new InterruptedIOException();
            }
        }
        Files.deleteIfExists(portFile);
        return Optional.empty();
    }

    /** The request also keeps a server that is nearly idle from leaving before the browser has come. */
    private Optional<String> answering() {
        try {
            String address = "http://" + Server.LOOPBACK + ":" + Integer.parseInt(Files.readString(portFile)) + "/";
            HttpURLConnection request =
                    (HttpURLConnection) URI.create(address).toURL().openConnection(Proxy.NO_PROXY);
            request.setConnectTimeout(2000);
            request.setReadTimeout(5000);
            request.setInstanceFollowRedirects(false);
            try {
                return request.getResponseCode() == HttpURLConnection.HTTP_OK ? Optional.of(address) : Optional.empty();
            } finally {
                request.disconnect();
            }
        } catch (IOException | IllegalArgumentException notYet) {
            return Optional.empty();
        }
    }

    /** Tells later starts where this server listens. */
    void announce(int port) {
        try {
            Files.writeString(portFile, String.valueOf(port));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() throws IOException {
        lock.close();
    }
}
