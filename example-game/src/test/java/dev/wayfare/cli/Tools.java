package dev.wayfare.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.Stream;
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
        return present(found, names[0] + " on the PATH");
    }

    /** The home of a Java 25 if this is an older one, and else of a 17: from OTHER_JAVA_HOME, or beside this one. */
    static Path otherJava() throws IOException {
        String wanted = Runtime.version().feature() < 25 ? "25" : "17";
        try (Stream<Path> beside = Files.list(Installation.JAVA.getParent())) {
            Optional<Path> found = Optional.ofNullable(System.getenv("OTHER_JAVA_HOME"))
                    .map(Path::of)
                    .or(() -> beside.filter(
                                    home -> home.getFileName().toString().matches(".*\\D" + wanted + "(\\D.*)?"))
                            .filter(home -> Files.isExecutable(home.resolve("bin/java")))
                            .findFirst());
            return present(found, "Java " + wanted + " beside this one or in OTHER_JAVA_HOME");
        }
    }

    private static Path present(Optional<Path> found, String what) {
        if (found.isEmpty()) {
            assertThat(System.getenv("CI")).as("CI must have %s", what).isNull();
            System.err.println("Skipping a test: there is no " + what + ".");
            Assumptions.abort("there is no " + what);
        }
        return found.orElseThrow();
    }
}
