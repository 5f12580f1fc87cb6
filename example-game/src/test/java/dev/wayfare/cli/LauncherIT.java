package dev.wayfare.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The launcher's archive of classes makes a start faster, and must change nothing else. */
class LauncherIT {
    private static final Installation.Result CLEAN = new Installation.Result(0, "No problems.\n", "");

    @TempDir
    Path work;

    private Installation wayfare;
    private Path cache;

    @BeforeEach
    void install() {
        wayfare = new Installation(Installation.BUILT, work);
        cache = work.resolve("my cache");
    }

    private ProcessBuilder process(String arguments) {
        ProcessBuilder process = wayfare.process(arguments);
        process.environment().put("XDG_CACHE_HOME", cache.toString());
        process.environment().put("JAVA_OPTS", "-Duser.home=" + work);
        return process;
    }

    private Installation.Result check() {
        return wayfare.run(process("check wasteland"), "");
    }

    private List<Path> cached() throws IOException {
        try (Stream<Path> files = Files.list(cache.resolve("wayfare"))) {
            return files.filter(file -> !file.toString().endsWith(".jsa.sum")).toList();
        }
    }

    /** Installs a script in Java's place, which prints its arguments. Asked for an archive, it runs this first. */
    private void fakeJava(String making) throws IOException {
        wayfare.write("jdk/bin/java", """
                #!/bin/sh
                for word; do
                    case $word in -XX:ArchiveClassesAtExit=*) file=${word#*=}; echo making >>made.txt; %s ;; esac
                done
                printf '%%s\\n' "$@"
                """.formatted(making));
        assertThat(work.resolve("jdk/bin/java").toFile().setExecutable(true)).isTrue();
    }

    /** What the launcher gives that script. */
    private List<String> words(String arguments, String options) {
        ProcessBuilder process = process(arguments);
        process.environment().put("JAVA_HOME", work.resolve("jdk").toString());
        process.environment().put("JAVA_OPTS", options);
        Installation.Result result = wayfare.run(process, "");
        assertThat(result.err()).isEmpty();
        return result.out().lines().toList();
    }

    private String archiveOf(String arguments) {
        return words(arguments, "").stream()
                .filter(word -> word.startsWith("-XX:SharedArchiveFile="))
                .map(word -> word.split("=", 2)[1])
                .findFirst()
                .orElse("");
    }

    @Test
    void twoFirstRunsAtOnceLeaveOneArchiveAndADamagedOneDoesNoHarm() throws IOException {
        CompletableFuture<Installation.Result> other = CompletableFuture.supplyAsync(this::check);
        assertThat(List.of(check(), other.join())).containsOnly(CLEAN);
        assertThat(cached()).hasSize(1);
        Path archive = cached().get(0);

        byte[] whole = Files.readAllBytes(archive);
        assertThat(whole).isNotEmpty();
        byte[] holed = whole.clone();
        Arrays.fill(holed, whole.length / 4, whole.length / 2, (byte) 0);
        for (byte[] damaged : List.of(Arrays.copyOf(whole, whole.length / 2), holed, new byte[] {1, 2, 3})) {
            Files.delete(archive);
            Files.write(archive, damaged);
            assertThat(check()).as("%d bytes", damaged.length).isEqualTo(CLEAN);
        }
    }

    @Test
    void aChangedJarOrJavaGetsANewArchiveInPlaceOfTheOld() throws IOException {
        wayfare = wayfare.copy();
        fakeJava("echo classes >\"$file\"");
        String first = archiveOf("check");
        assertThat(archiveOf("mods")).isEqualTo(first);
        assertThat(work.resolve("made.txt")).hasContent("making");

        // A rebuilt jar has the same time, and may have the same size, which is all that Java looks at.
        Path jar = wayfare.root().resolve("lib/wayfare.jar");
        FileTime time = Files.getLastModifiedTime(jar);
        byte[] bytes = Files.readAllBytes(jar);
        bytes[100]++;
        Files.setLastModifiedTime(Files.write(jar, bytes), time);
        assertThat(archiveOf("audit")).isEmpty();
        String second = archiveOf("check");

        fakeJava("echo newer classes >\"$file\"");
        String third = archiveOf("check");
        assertThat(List.of(first, second, third)).doesNotHaveDuplicates();
        assertThat(cached()).containsExactly(Path.of(third));
    }

    @Test
    void aJavaThatFailsToMakeOneIsAskedOnlyOnce() throws IOException {
        fakeJava("echo half >\"$file\"; echo sorry >&2; exit 134");
        assertThat(List.of(archiveOf("check"), archiveOf("check"))).containsOnly("");
        assertThat(work.resolve("made.txt")).hasContent("making");
    }

    @Test
    void withNoFolderToWriteInItRunsWithout() throws IOException {
        fakeJava("echo classes >\"$file\"");
        Files.writeString(cache, "a file");
        assertThat(words("check", "")).endsWith("check").noneMatch(word -> word.contains("Archive"));
    }

    @Test
    void longCommandsKeepTheFullCompilerAndTunedOnesAreLeftAlone() throws IOException {
        fakeJava("echo classes >\"$file\"");
        assertThat(words("check", "-Xmx1g")).contains("-XX:TieredStopAtLevel=1", "-Xmx1g");
        for (String command : List.of("", "audit check", "serve", "check --watch")) {
            assertThat(words(command, ""))
                    .contains("-jar")
                    .doesNotContain("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC");
        }
        assertThat(words("check", "-XX:+UseG1GC")).startsWith("-XX:+UseG1GC", "-jar");
    }
}
