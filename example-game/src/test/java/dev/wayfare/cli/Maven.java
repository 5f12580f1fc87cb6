package dev.wayfare.cli;

import dev.wayfare.core.Wayfare;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Runs Maven outside the reactor, as it is after {@code mvn install}. Its local repository has links to the real one's
 * folders and this build's own artifacts, so the real one never holds a Wayfare that a test put there.
 */
record Maven(Installation wayfare, Path repository) {
    /** As it is for somebody who has only the distribution: no artifact of Wayfare's is in the repository. */
    static Maven bare(Installation wayfare) throws IOException {
        return new Maven(wayfare, Files.createDirectory(wayfare.work().resolve(".repository")));
    }

    static Maven installed(Installation wayfare) throws IOException {
        Maven maven = bare(wayfare);
        install(Installation.CHECKOUT, maven.repository());
        return maven;
    }

    private static void install(Path module, Path repository) throws IOException {
        String pom = Files.readString(module.resolve("pom.xml"));
        String id = matches("(?m)^  <artifactId>(.*)</artifactId>", pom).get(0);
        String name = id + "-" + Wayfare.version();
        Path folder = Files.createDirectories(repository.resolve("dev/wayfare/" + id + "/" + Wayfare.version()));
        Files.writeString(folder.resolve(name + ".pom"), pom);
        if (Files.exists(module.resolve("target/" + name + ".jar"))) {
            Files.copy(module.resolve("target/" + name + ".jar"), folder.resolve(name + ".jar"));
        }
        for (String child : matches("<module>(.*)</module>", pom)) {
            install(module.resolve(child), repository);
        }
    }

    private static List<String> matches(String pattern, String text) {
        return Pattern.compile(pattern)
                .matcher(text)
                .results()
                .map(found -> found.group(1))
                .toList();
    }

    Installation.Result run(String folder, String arguments) throws IOException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("maven.home"), "bin", "mvn").toString(),
                "-B",
                "-Dmaven.repo.local=" + repository));
        command.addAll(List.of(arguments.split(" ", -1)));
        ProcessBuilder process = wayfare.process("")
                .command(command)
                .directory(wayfare.work().resolve(folder).toFile());
        process.environment().put("MAVEN_OPTS", "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC");
        List<Path> links = new ArrayList<>();
        try {
            for (File group : new File(System.getProperty("repository"))
                    .listFiles(file -> !file.getName().equals("dev"))) {
                links.add(Files.createSymbolicLink(repository.resolve(group.getName()), group.toPath()));
            }
            return wayfare.run(process, "");
        } finally {
            for (Path link : links) {
                Files.delete(link);
            }
        }
    }
}
