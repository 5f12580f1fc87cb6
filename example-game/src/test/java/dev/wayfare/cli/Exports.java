package dev.wayfare.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.stream.Stream;

/**
 * Exports pages from a test's folder. All tests share one cache, so each set of jars is compiled once. A test JVM compiles
 * one at a time, and waits if the other is at the same setting.
 */
record Exports(Path work) {
    private static final Path HOME = Installation.BUILT.resolveSibling("export-home");

    Installation.Result attempt(String setting, String target, String... options) throws IOException {
        Path lock = Files.createDirectories(HOME).resolve(setting + ".lock");
        try (FileChannel channel = FileChannel.open(lock, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
            channel.lock();
            Files.createDirectories(work.resolve("mods"));
            List<String> command =
                    List.of("export", setting, "--web", target, "--mods", "mods", "--home", HOME.toString());
            return InProcess.run(
                    work, Stream.concat(command.stream(), Stream.of(options)).toList(), "");
        }
    }

    /** Returns the folder or the zip. */
    Path write(String setting, String target, String... options) throws IOException {
        Installation.Result result = attempt(setting, target, options);
        assertThat(result.status()).as(result.out() + result.err()).isZero();
        return work.resolve(target);
    }
}
