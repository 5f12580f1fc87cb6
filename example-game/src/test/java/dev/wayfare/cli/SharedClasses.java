package dev.wayfare.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The tests start hundreds of short-lived JVMs. With an archive of the classes that they load, each takes a third less time. */
final class SharedClasses {
    /** Not for a copy of the distribution: on newer JDKs its classes would say that they came from the original. */
    static final String OPTIONS = "-XX:+UseSerialGC -Xlog:disable -XX:SharedArchiveFile=" + archive();

    private SharedClasses() {}

    private static Path archive() {
        try {
            Path home = Files.createTempDirectory("wayfare-classes");
            Path archive = home.resolve("classes.jsa");
            ProcessBuilder play = new ProcessBuilder(
                    Installation.BUILT.resolve("bin/wayfare").toString(),
                    "run",
                    "wasteland",
                    "--json",
                    "--home",
                    home.toString());
            play.environment().put("JAVA_HOME", Installation.JAVA.toString());
            play.environment().put("JAVA_OPTS", "-XX:+UseSerialGC -XX:ArchiveClassesAtExit=" + archive);
            play.redirectErrorStream(true)
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .start()
                    .waitFor();
            home.toFile().deleteOnExit();
            archive.toFile().deleteOnExit();
            return archive;
        } catch (IOException | InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }
}
