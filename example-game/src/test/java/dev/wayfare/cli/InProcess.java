package dev.wayfare.cli;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/**
 * Calls the built distribution's command line in this JVM. It is loaded from its own jars and cannot see the tests'
 * class path, so a library that the distribution lacks is missing here too.
 */
final class InProcess {
    private static final Method RUN = entry();

    private InProcess() {}

    private static Method entry() {
        try {
            URL[] jar = {Installation.BUILT.resolve("lib/wayfare.jar").toUri().toURL()};
            Method run = new URLClassLoader(jar, ClassLoader.getPlatformClassLoader())
                    .loadClass(Main.class.getName())
                    .getDeclaredMethod("run", Path.class, String[].class);
            run.setAccessible(true);
            return run;
        } catch (IOException | ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    /** One command at a time, since each borrows the JVM's standard streams and its user's home. */
    static synchronized Installation.Result run(Path work, List<String> arguments, String input) {
        FutureTask<Object> command = new FutureTask<>(() -> RUN.invoke(null, work, arguments.toArray(String[]::new)));
        Thread thread = new Thread(command, "wayfare");
        thread.setContextClassLoader(RUN.getDeclaringClass().getClassLoader());
        thread.setDaemon(true);

        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Charset ofTheSystem = Charset.forName(System.getProperty("native.encoding"));
        InputStream ownIn = System.in;
        PrintStream ownOut = System.out;
        PrintStream ownErr = System.err;
        String ownHome = System.setProperty("user.home", work.toString());
        try {
            System.setIn(new ByteArrayInputStream(input.getBytes(StandardCharsets.UTF_8)));
            System.setOut(new PrintStream(out, true, ofTheSystem));
            System.setErr(new PrintStream(err, true, ofTheSystem));
            thread.start();
            int status = (int) command.get(Installation.PATIENCE_MINUTES, TimeUnit.MINUTES);
            return new Installation.Result(
                    status, out.toString(StandardCharsets.UTF_8), err.toString(StandardCharsets.UTF_8));
        } catch (TimeoutException e) {
            throw new AssertionError(arguments + " hangs", e);
        } catch (ExecutionException | InterruptedException e) {
            throw new IllegalStateException(e);
        } finally {
            System.setIn(ownIn);
            System.setOut(ownOut);
            System.setErr(ownErr);
            System.setProperty("user.home", ownHome);
        }
    }
}
