package dev.wayfare.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code check --watch}, started and read as VS Code would by the task that {@code new} writes. */
@Tag("heavy")
class WatchIT {
    private static final String MOD = "{\"id\": \"%s\", \"version\": \"1\", \"requires\": {\"wasteland\": \"*\"}}";
    private static final String SLIP = "{\n\"t\": {\"when\": \"watr < 1\", \"on\": \"day\", \"do\": \"food = 1\"}}";

    @TempDir
    Path work;

    private Installation wayfare;
    private Process process;
    private BufferedReader out;
    private JsonObject matcher;

    @BeforeEach
    void install() throws IOException {
        work = work.toRealPath();
        wayfare = new Installation(Installation.BUILT, work);
    }

    @AfterEach
    void stop() {
        if (process != null) {
            process.destroyForcibly().onExit().join();
        }
    }

    private void start(ProcessBuilder command) throws IOException {
        process = command.redirectErrorStream(true).start();
        out = process.inputReader(StandardCharsets.UTF_8);
        CompletableFuture.delayedExecutor(Installation.PATIENCE_MINUTES, TimeUnit.MINUTES)
                .execute(process::destroy);
    }

    private JsonObject read(String path) throws IOException {
        return JsonParser.parseString(Files.readString(work.resolve(path))).getAsJsonObject();
    }

    private void startTheTaskOf(String folder) throws IOException {
        JsonObject task = read(folder + "/.vscode/tasks.json")
                .getAsJsonArray("tasks")
                .get(0)
                .getAsJsonObject();
        matcher = task.getAsJsonObject("problemMatcher");
        List<String> command = new ArrayList<>(List.of(task.get("command").getAsString()));
        task.getAsJsonArray("args").forEach(argument -> command.add(argument.getAsString()));
        start(wayfare.process("")
                .command(command)
                .directory(work.resolve(folder).toFile()));
    }

    private Pattern pattern(String part, String name) {
        return Pattern.compile(matcher.getAsJsonObject(part).get(name).getAsString());
    }

    /** What the editor lists after the next round, each as "file line column severity message". */
    private List<String> round() throws IOException {
        assertThat(out.readLine()).containsPattern(pattern("background", "beginsPattern"));
        List<String> listed = new ArrayList<>();
        for (String line = out.readLine();
                !pattern("background", "endsPattern").matcher(line).find();
                line = out.readLine()) {
            Matcher found = pattern("pattern", "regexp").matcher(line);
            if (found.find()) {
                List<String> parts = new ArrayList<>();
                for (String part : List.of("file", "line", "column", "severity", "message")) {
                    parts.add(found.group(
                            matcher.getAsJsonObject("pattern").get(part).getAsInt()));
                }
                assertThat(Path.of(parts.get(0))).isAbsolute().exists();
                listed.add(String.join(" ", parts).replace(work + "/", ""));
            }
        }
        return listed;
    }

    /** Saves as many editors do, by renaming a hidden file. */
    private void save(String path, String text) throws IOException {
        wayfare.write(".saving", text);
        Files.move(work.resolve(".saving"), work.resolve(path), StandardCopyOption.ATOMIC_MOVE);
    }

    @Test
    void theTaskOfANewModListsEachProblemWhereItIsUntilItIsMended() throws IOException {
        Files.createDirectory(work.resolve("o\"dd\\mods"));
        wayfare.run("new mod mine --mods o\"dd\\mods");
        startTheTaskOf("mine");
        assertThat(round()).isEmpty();

        save("mine/content/triggers.json", SLIP);
        assertThat(round()).singleElement().asString().startsWith("mine/content/triggers.json 2 16 error no stat");
        Files.delete(work.resolve("mine/content/triggers.json"));
        assertThat(round()).isEmpty();

        String descriptor = Files.readString(work.resolve("mine/mod.json"));
        save("mine/mod.json", "{\n\n  oops");
        assertThat(round()).singleElement().asString().matches("mine/mod.json 3 \\d+ error .*");
        save("mine/mod.json", descriptor);
        assertThat(round()).isEmpty();

        save("mine/content/notes.yaml", "");
        assertThat(round())
                .singleElement()
                .asString()
                .startsWith("mine/content/notes.yaml 1 1 warning this is not read");
    }

    @Test
    void modsComeAndGoAndAProblemInAnArchiveIsListedAtTheArchive() throws IOException {
        Files.createDirectory(work.resolve("mods"));
        wayfare.run("new mod mine --mods mods");
        startTheTaskOf("mine");
        assertThat(round()).isEmpty();

        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(work.resolve("packed.zip")))) {
            zip.putNextEntry(new ZipEntry("mod.json"));
            zip.write(MOD.formatted("packed").getBytes(StandardCharsets.UTF_8));
            zip.putNextEntry(new ZipEntry("content/triggers.json"));
            zip.write(SLIP.getBytes(StandardCharsets.UTF_8));
        }
        Files.move(work.resolve("packed.zip"), work.resolve("mods/packed.zip"));
        assertThat(round())
                .singleElement()
                .asString()
                .startsWith("mods/packed.zip 1 1 error content/triggers.json:2:16: no stat");
        Files.move(work.resolve("mods"), work.resolve("away"));
        assertThat(round()).isEmpty();

        wayfare.write("next/unpacked/inner/mod.json", MOD.formatted("wrapped"));
        wayfare.write("next/unpacked/inner/Content/triggers.json", SLIP);
        Files.move(work.resolve("next"), work.resolve("mods"));
        assertThat(round())
                .singleElement()
                .asString()
                .startsWith("mods/unpacked/inner/Content/triggers.json 2 16 error");
    }

    @Test
    void aNewSettingHasTheTaskAndAYarnProjectWhereverTheEngineIsInstalled() throws IOException {
        wayfare = wayfare.copy();
        wayfare.run("new setting isle");
        assertThat(read("isle/.vscode/extensions.json").toString()).contains("SecretLab.yarn-spinner");
        assertThat(read("isle/isle.yarnproject").get("sourceFiles").getAsString())
                .isEqualTo("content/**/*.yarn");
        startTheTaskOf("isle");
        assertThat(round()).isEmpty();

        String descriptor = Files.readString(work.resolve("isle/mod.json"));
        save("isle/mod.json", "{");
        assertThat(round()).singleElement().asString().startsWith("isle/mod.json 1 ");
        save("isle/mod.json", descriptor);
        assertThat(round()).isEmpty();
    }

    @Test
    void withJsonEachRoundIsOneLineAsCheckPrintsIt() throws IOException {
        wayfare.run("new mod mine");
        start(wayfare.process("check wasteland --watch --json --mods mine"));
        assertThat(out.readLine()).isEqualTo("{\"problems\":[]}");
        save("mine/content/triggers.json", SLIP);
        assertThat(out.readLine() + "\n")
                .contains("watr")
                .isEqualTo(wayfare.run("check wasteland --json --mods mine").out());
    }
}
