package dev.wayfare.cli;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import org.slf4j.LoggerFactory;

/** A bad line to a server on loopback: each way it holds bytes back for 100 ms, give or take 30, and it can be cut. */
final class Relay implements AutoCloseable {
    private final ServerSocket door = new ServerSocket(0, 50, InetAddress.getLoopbackAddress());
    private final List<Socket> sockets = new CopyOnWriteArrayList<>();
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final Random jitter = new Random(5);

    Relay() throws IOException {}

    String address() {
        return "http://127.0.0.1:" + door.getLocalPort();
    }

    void leadTo(Served server) {
        threads.execute(() -> quietly(() -> {
            while (true) {
                Socket near = door.accept();
                Socket far =
                        new Socket(server.address().getHost(), server.address().getPort());
                sockets.addAll(List.of(near, far));
                threads.execute(() -> carry(near, far));
                threads.execute(() -> carry(far, near));
            }
        }));
    }

    private void carry(Socket from, Socket to) {
        ExecutorService inOrder = Executors.newSingleThreadExecutor();
        quietly(() -> {
            to.setTcpNoDelay(true);
            byte[] buffer = new byte[1 << 16];
            for (int count; (count = from.getInputStream().read(buffer)) > 0; ) {
                byte[] bytes = Arrays.copyOf(buffer, count);
                long due = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(70 + jitter.nextInt(61));
                inOrder.execute(() -> quietly(() -> {
                    TimeUnit.NANOSECONDS.sleep(due - System.nanoTime());
                    to.getOutputStream().write(bytes);
                }));
            }
        });
        inOrder.execute(() -> quietly(to));
        inOrder.shutdown();
    }

    /** A line that breaks is what this is for. */
    private static void quietly(AutoCloseable work) {
        try {
            work.close();
        } catch (Exception broken) {
            LoggerFactory.getLogger(Relay.class).trace("A line has ended", broken);
        }
    }

    void cut() {
        sockets.forEach(Relay::quietly);
    }

    @Override
    public void close() {
        quietly(door);
        cut();
        threads.shutdownNow();
    }
}
