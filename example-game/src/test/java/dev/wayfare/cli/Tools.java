package dev.wayfare.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import org.junit.jupiter.api.Assumptions;

/** Finds the programs that some tests need. Without one they are skipped, except where CI is set: there they fail. */
final class Tools {
    private Tools() {}

    /** The first of these programs that is on the PATH. */
    static Path require(String... names) {
        Optional<Path> found = Arrays.stream(names)
                .flatMap(name -> Arrays.stream(System.getenv("PATH").split(File.pathSeparator, -1))
                        .map(folder -> Path.of(folder, name)))
                .filter(Files::isExecutable)
                .findFirst();
        if (found.isEmpty()) {
            assertThat(System.getenv("CI")).as("CI must have %s", names[0]).isNull();
            System.err.println("Skipping a test: " + names[0] + " is not on the PATH.");
            Assumptions.abort(names[0] + " is not on the PATH");
        }
        return found.orElseThrow();
    }
}
