package dev.wayfare.cli;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.wayfare.core.Wayfare;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/**
 * Runs the built distribution from another folder, which is also the user's home. {@link #run(String)} and
 * {@link #type} stay in this JVM, and cost a fraction of what {@link #launch} and {@link #process} do.
 */
record Installation(Path root, Path work) {
    static final Path CHECKOUT = Path.of(System.getProperty("checkout"));
    static final Path BUILT = CHECKOUT.resolve("example-game/target/wayfare");
    static final Path JAVA = Path.of(System.getProperty("java.home"));
    static final int PATIENCE_MINUTES = 3;

    record Result(int status, String out, String err) {
        JsonObject json() {
            return JsonParser.parseString(out).getAsJsonObject();
        }

        List<String> problems() {
            return json().getAsJsonArray("problems").asList().stream()
                    .map(JsonElement::toString)
                    .toList();
        }
    }

    static Wayfare.Builder builder() {
        return Wayfare.builder()
                .plugins(BUILT.resolve("plugins"))
                .mods(BUILT.resolve("mods"))
                .setting("wasteland");
    }

    /** A copy that a test may change, in a folder with a space in its name. */
    Installation copy() throws IOException {
        Path copy = work.resolve("my games");
        try (Stream<Path> files = Files.walk(root)) {
            for (Path file : files.toList()) {
                Files.copy(file, copy.resolve(root.relativize(file).toString()), StandardCopyOption.COPY_ATTRIBUTES);
            }
        }
        return new Installation(copy, work);
    }

    /** A space in the checkout's own path splits nothing. */
    private static List<String> words(String arguments) {
        return Arrays.stream(arguments.replace(CHECKOUT.toString(), "\0").split(" ", -1))
                .map(word -> word.replace("\0", CHECKOUT.toString()))
                .filter(word -> !word.isEmpty())
                .toList();
    }

    /** The launcher with these arguments, for a test to change and start. */
    ProcessBuilder process(String arguments) {
        List<String> command =
                new ArrayList<>(List.of(root.resolve("bin/wayfare").toString()));
        command.addAll(words(arguments));
        ProcessBuilder process = new ProcessBuilder(command).directory(work.toFile());
        process.environment().put("JAVA_HOME", JAVA.toString());
        process.environment()
                .put("XDG_CACHE_HOME", BUILT.resolveSibling("cache").toString());
        process.environment()
                .put(
                        "JAVA_OPTS",
                        "-XX:TieredStopAtLevel=1 " + (root.equals(BUILT) ? SharedClasses.OPTIONS : "")
                                + " -Duser.language=en -Duser.home=" + work);
        return process;
    }

    /** Runs a command that ends by itself. Its paths are made absolute, and are printed so. */
    Result run(String arguments) {
        return type(arguments, "");
    }

    /** The same, with this on standard input. A file that is named there needs its whole path. */
    Result type(String arguments, String input) {
        return root.equals(BUILT) ? InProcess.run(work, words(arguments), input) : run(process(arguments), input);
    }

    /** Runs a command through the launcher, in a JVM of its own. */
    Result launch(String arguments) {
        return run(process(arguments), "");
    }

    Result run(ProcessBuilder builder, String input) {
        try {
            Path in = Files.writeString(Files.createTempFile(work, ".in", ""), input);
            Path out = Files.createTempFile(work, ".out", "");
            Path err = Files.createTempFile(work, ".err", "");
            Process process = builder.redirectInput(in.toFile())
                    .redirectOutput(out.toFile())
                    .redirectError(err.toFile())
                    .start();
            if (!process.waitFor(PATIENCE_MINUTES, TimeUnit.MINUTES)) {
                process.destroyForcibly();
                throw new AssertionError(builder.command() + " hangs");
            }
            return new Result(process.exitValue(), Files.readString(out), Files.readString(err));
        } catch (IOException | InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }

    void write(String path, String text) throws IOException {
        Files.createDirectories(work.resolve(path).getParent());
        Files.writeString(work.resolve(path), text);
    }
}
