package dev.wayfare.benchmarks;

import static java.util.Objects.requireNonNull;

import dev.wayfare.api.ProblemException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Plays a folder of Yarn Spinner's test cases: each script that has a plan, and each one that must be refused. */
public final class YarnCases {
    private YarnCases() {}

    public static void main(String[] arguments) throws IOException {
        Path folder = Path.of(arguments[0]);
        List<Path> cases;
        try (Stream<Path> files = Files.walk(folder)) {
            cases = files.filter(
                            file -> file.toString().endsWith(".yarn") && (mustFail(file) || Files.exists(plan(file))))
                    .sorted()
                    .toList();
        }
        int passed = 0;
        for (Path script : cases) {
            Optional<String> failure = failure(script);
            failure.ifPresent(why -> System.out.println(folder.relativize(script) + ": " + why));
            passed += failure.isEmpty() ? 1 : 0;
        }
        System.out.println(passed + " of " + cases.size());
    }

    private static boolean mustFail(Path script) {
        return requireNonNull(script.toAbsolutePath().getParent()).endsWith("ParseFailures");
    }

    private static Path plan(Path script) {
        return script.resolveSibling(script.getFileName().toString().replaceFirst("yarn$", "testplan"));
    }

    private static Optional<String> failure(Path script) throws IOException {
        String plan = mustFail(script) ? "" : Files.readString(plan(script));
        try (YarnPlan player = new YarnPlan(script, plan)) {
            player.play();
            return Optional.of("it was not refused").filter(why -> mustFail(script));
        } catch (ProblemException refused) {
            boolean located =
                    refused.problems().stream().anyMatch(problem -> problem.isError() && problem.line() != null);
            return Optional.of(String.valueOf(refused.getMessage())).filter(why -> !mustFail(script) || !located);
        } catch (IllegalStateException | IllegalArgumentException differs) {
            return Optional.of(String.valueOf(differs.getMessage()));
        }
    }
}
