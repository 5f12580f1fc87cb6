package dev.wayfare.benchmarks;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Times {@code wayfare audit} of a large pool, against the distribution that the variable RELEASE names. */
final class Releases {
    private Releases() {}

    static void shaped() throws Exception {
        compare("bench-life", Workloads.LIFE.resolve("mod"), Workloads.shaped(2000));
    }

    static void realGame() throws Exception {
        Path game = Checks.named("REAL_GAME");
        compare(Checks.settingOf(game), game);
    }

    private static void compare(String setting, Path... mods) throws Exception {
        Path release = Checks.named("RELEASE");
        if (!audit(release, setting, 50, mods)
                .get("stats")
                .equals(audit(Workloads.DISTRIBUTION, setting, 50, mods).get("stats"))) {
            throw new IllegalStateException("the release plays " + setting + " differently");
        }
        Pair.rounds(
                "a game of " + setting + " in the release against today",
                3,
                () -> nanos(audit(release, setting, 500, mods)),
                () -> nanos(audit(Workloads.DISTRIBUTION, setting, 20_000, mods)));
    }

    private static double nanos(JsonObject audit) {
        return 1e9 * audit.get("seconds").getAsDouble() / audit.get("runs").getAsDouble();
    }

    private static JsonObject audit(Path distribution, String setting, int runs, Path... mods) throws IOException {
        List<String> command = new ArrayList<>(List.of(
                distribution.resolve("bin/wayfare").toString(),
                "audit",
                setting,
                "--runs=" + runs,
                "--threads=1",
                "--json",
                "--home=" + Workloads.WRITTEN.resolve("home")));
        Stream.of(mods).forEach(mod -> command.add("--mods=" + mod));
        Process process = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        return JsonParser.parseReader(process.inputReader(StandardCharsets.UTF_8))
                .getAsJsonObject();
    }
}
