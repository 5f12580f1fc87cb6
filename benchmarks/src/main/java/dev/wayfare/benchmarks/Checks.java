package dev.wayfare.benchmarks;

import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Times {@code wayfare check} as a whole process, against the distribution that the variable RELEASE names. */
final class Checks {
    private static final int ROUNDS = 7;
    private static final Pattern TIME = Pattern.compile("(\\d+)m(\\d+)[.,](\\d+)s");

    private Checks() {}

    static void wasteland() throws Exception {
        compare(List.of("wasteland"));
    }

    static void realGame() throws Exception {
        Path game = named("REAL_GAME");
        compare(List.of(settingOf(game), "--mods", game.toString()));
    }

    static String settingOf(Path game) throws IOException {
        return JsonParser.parseString(Files.readString(game.resolve("mod.json")))
                .getAsJsonObject()
                .get("id")
                .getAsString();
    }

    static Path named(String variable) {
        String folder = System.getenv(variable);
        if (folder == null) {
            throw new IllegalArgumentException("this benchmark needs a folder in the variable " + variable);
        }
        return Path.of(folder);
    }

    private static void compare(List<String> arguments) throws Exception {
        Path release = named("RELEASE");
        // The first run makes the class archive.
        nanos(Workloads.DISTRIBUTION, arguments);
        Pair.rounds(
                "wayfare check " + arguments.get(0) + " against the release",
                ROUNDS,
                () -> nanos(Workloads.DISTRIBUTION, arguments),
                () -> nanos(release, arguments));
    }

    /** The CPU time of the launcher and all that it starts, which only the shell that waited for them can tell. */
    private static double nanos(Path distribution, List<String> arguments) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of("sh", "-c", "\"$@\" >/dev/null 2>&1 && times", "sh"));
        command.addAll(List.of(distribution.resolve("bin/wayfare").toString(), "check"));
        command.addAll(arguments);
        command.addAll(List.of("--home", Workloads.WRITTEN.resolve("home").toString()));
        Process shell = new ProcessBuilder(command).start();
        String times = new String(shell.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        if (shell.waitFor() != 0) {
            throw new IllegalStateException(command + " failed");
        }
        return TIME.matcher(times)
                .results()
                .mapToDouble(time -> 60e9 * Long.parseLong(time.group(1))
                        + 1e9 * Double.parseDouble(time.group(2) + "." + time.group(3)))
                .sum();
    }
}
