package dev.wayfare.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.Callable;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The distribution, serving on a free port of the loopback address until it is closed. */
record Served(Process process, URI address) implements AutoCloseable {
    static Served start(Installation wayfare, String arguments) throws IOException {
        return command(wayfare, "play --no-browser " + arguments);
    }

    static Served command(Installation wayfare, String arguments) throws IOException {
        return start(wayfare.process(arguments));
    }

    static Served start(ProcessBuilder command) throws IOException {
        if (command.redirectError().equals(ProcessBuilder.Redirect.PIPE)) {
            command.redirectError(ProcessBuilder.Redirect.INHERIT);
        }
        Process process = command.start();
        String line = process.inputReader(StandardCharsets.UTF_8).readLine();
        Matcher address = Pattern.compile("http://\\S+").matcher(String.valueOf(line));
        if (!address.find()) {
            process.destroyForcibly();
            throw new AssertionError("no address in: " + line);
        }
        return new Served(process, URI.create(address.group()));
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }

    /** Waits for something that a server does in its own time. */
    static void await(String what, Callable<Boolean> done) throws Exception {
        for (int tries = 0; !done.call(); tries++) {
            assertThat(tries).as("tries until %s", what).isLessThan(240);
            Thread.sleep(250);
        }
    }
}
