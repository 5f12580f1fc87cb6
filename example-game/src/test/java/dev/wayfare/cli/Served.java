package dev.wayfare.cli;

import java.io.IOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The distribution, serving on a free port of the loopback address until it is closed. */
record Served(Process process, URI address) implements AutoCloseable {
    static Served start(Installation wayfare, String arguments) throws IOException {
        Process process = wayfare.process("play --no-browser " + arguments)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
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
}
