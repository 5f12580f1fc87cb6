package dev.wayfare.spark;

import static java.util.Objects.requireNonNull;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.concurrent.Callable;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.jspecify.annotations.Nullable;

/**
 * The distribution that this jar carries, unpacked for as long as the process lives. Its class loader sees the JDK and
 * nothing of Spark's, so our libraries and those of any mod are the versions that they are on one machine.
 */
final class Installation {
    private static @Nullable Installation unpacked;

    private final Path root;
    private final ClassLoader loader;

    private Installation() throws IOException {
        Path folder = Files.createTempDirectory("wayfare-spark").toRealPath();
        folder.toFile().deleteOnExit();
        unpack(requireNonNull(Installation.class.getResourceAsStream("/wayfare.zip")), folder);
        root = folder.resolve("wayfare");
        // The jar's manifest names the others.
        loader = new URLClassLoader(
                new URL[] {root.resolve("lib/wayfare.jar").toUri().toURL()}, ClassLoader.getPlatformClassLoader());
    }

    static synchronized Installation get() throws IOException {
        if (unpacked == null) {
            unpacked = new Installation();
        }
        return unpacked;
    }

    void add(Path zip) throws IOException {
        unpack(Files.newInputStream(zip), root);
    }

    private static void unpack(InputStream archive, Path folder) throws IOException {
        try (ZipInputStream zip = new ZipInputStream(new BufferedInputStream(archive))) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                Path path = folder;
                // What is marked last is deleted first, and only once Ctrl-C has had its report.
                for (Path name : Path.of(entry.getName())) {
                    path = Files.createDirectories(path).resolve(name);
                    path.toFile().deleteOnExit();
                }
                if (entry.isDirectory()) {
                    Files.createDirectories(path);
                } else {
                    Files.copy(zip, path, StandardCopyOption.REPLACE_EXISTING);
                }
            }
        }
    }

    /** Calls a method of the command line's {@code ClusterMain}. */
    Object call(String name, Object... arguments) throws Exception {
        Method method = Arrays.stream(
                        loader.loadClass("dev.wayfare.cli.ClusterMain").getMethods())
                .filter(each -> each.getName().equals(name))
                .findFirst()
                .orElseThrow();
        return within(() -> method.invoke(null, arguments));
    }

    <T> T within(Callable<T> work) throws Exception {
        return within(loader, work);
    }

    /** Libraries find their parts through the thread's class loader, and new threads inherit it. */
    static <T> T within(ClassLoader loader, Callable<T> work) throws Exception {
        Thread thread = Thread.currentThread();
        ClassLoader before = thread.getContextClassLoader();
        thread.setContextClassLoader(loader);
        try {
            return work.call();
        } finally {
            thread.setContextClassLoader(before);
        }
    }
}
