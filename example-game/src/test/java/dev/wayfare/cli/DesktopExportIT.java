package dev.wayfare.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Exports games for the desktop, and starts them as a player would. */
@EnabledOnOs(OS.LINUX)
@Tag("heavy")
class DesktopExportIT {
    private static final String SCRIPT = "Wasteland Caravan.sh";

    @TempDir
    Path work;

    private Installation wayfare;
    private Path game;

    @BeforeEach
    void install() {
        wayfare = new Installation(Installation.BUILT, work);
        game = work.resolve("game");
    }

    @Test
    void theWastelandStartsWithNoJavaFromAFolderWithSpacesAndIsUnder60Megabytes() throws Exception {
        succeeds(wayfare.launch("export wasteland --desktop game"));
        game = Files.move(game, work.resolve("my games (new)"));
        assertThat(size(game)).isLessThan(60_000_000);
        assertThat(game.resolve("lib/runtime/legal/java.base/LICENSE")).exists();
        addStorms();
        try (Served server = Served.start(launcher("bin/Wasteland Caravan", "--no-browser"))) {
            assertThat(get(server, "/")).contains("<html");
            assertThat(get(server, "/api/home")).contains("Wasteland Caravan").containsIgnoringCase("русский");
            assertThat(playing(server, "wasteland")).contains("storms", "wasteland");
            try (Client page = new Client(server, Client.newGame(server, "wasteland", 7))) {
                assertThat(page.state().keySet()).isNotEmpty();
            }
        }
        assertThat(home("wasteland").resolve("logs")).doesNotExist();
    }

    @Test
    void aStrangersGameHasItsTitleItsIconAndTheModulesOfItsJar() throws Exception {
        wayfare.write("tale/mod.json", """
                {"id": "tale", "version": "0.3.0-beta", "name": "Dr. Ёж: 旅/$HOME?", "setting": true}""");
        BufferedImage red = new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB);
        red.setRGB(0, 0, 0xff0000);
        ImageIO.write(
                red,
                "png",
                Files.createDirectory(work.resolve("tale/assets"))
                        .resolve("icon.png")
                        .toFile());
        new Jar(work, "dates")
                .plugin("Dates", "public void init(Setup setup) { java.sql.Date.valueOf(\"2001-02-03\"); }")
                .writeTo(work.resolve("dates.jar"));
        ProcessBuilder export = wayfare.process("export tale --mods tale --mods dates.jar --desktop game");
        export.environment().put("LC_ALL", "C.UTF-8");
        succeeds(wayfare.run(export, ""));

        // This JVM's locale may be unable to spell the name, so a shell finds it.
        wayfare.write("start", "cp game/lib/*.png icon.png; ls game/bin > name; exec game/bin/* --no-browser");
        ProcessBuilder start = bare(List.of("/bin/sh", "start"));
        start.environment().putAll(Map.of("PATH", "/bin:/usr/bin", "LC_ALL", "C.UTF-8"));
        try (Served server = Served.start(start)) {
            assertThat(playing(server, "tale")).containsExactlyInAnyOrder("tale", "dates");
        }
        assertThat(Files.readString(work.resolve("name"))).isEqualTo("Dr Ёж 旅 HOME\n");
        assertThat(ImageIO.read(work.resolve("icon.png").toFile()).getRGB(128, 128))
                .isEqualTo(0xffff0000);
        assertThat(Files.readString(game.resolve("lib/runtime/release")))
                .contains("java.sql")
                .doesNotContain("java.desktop");
    }

    @Test
    void withNoRuntimeItHoldsTheGameAloneAndLaunchersForEverySystem() throws Exception {
        export("--seed-box");
        assertThat(names(game))
                .containsExactlyInAnyOrder(
                        SCRIPT,
                        "Wasteland Caravan.command",
                        "Wasteland Caravan.cmd",
                        "app",
                        "mods",
                        "licenses",
                        "exported-desktop.txt");
        assertThat(names(game.resolve("app/mods"))).containsExactly("wasteland.zip");
        assertThat(names(game.resolve("app/plugins")))
                .contains("view-web.jar", "towns.jar")
                .doesNotContain("export.jar", "view-terminal.jar", "online-server.jar", "brawl.jar");
        assertThat(names(game.resolve("app/lib"))).noneMatch(name -> name.startsWith("commons-"));
        assertThat(Files.readAllLines(game.resolve("app/game.properties")))
                .contains("view.only=en,ru", "view.seed-box=true", "view.mods-page=false");
        String licences = Files.readString(game.resolve("licenses/README.md"));
        assertThat(licences).contains("Jetty", "Logback", "ICU4J").doesNotContain("SQLite", "Commons Math");
        assertThat(Pattern.compile("]\\((.+?)\\)").matcher(licences).results())
                .allSatisfy(link -> assertThat(game.resolve("licenses").resolve(link.group(1)))
                        .isNotEmptyFile());

        Installation.Result noJava = wayfare.run(launcher(SCRIPT), "");
        assertThat(noJava.status()).isEqualTo(1);
        assertThat(noJava.err()).contains("needs Java 17");
    }

    @Test
    void aModInTheModsFolderPlaysAndOutlivesTheNextExport() throws Exception {
        export("--mods " + Installation.BUILT.resolve("mods/examples/thirst"));
        assertThat(game.resolve("app/mods/thirst.zip")).exists();
        addStorms();
        wayfare.write("game/mods/broken.zip", "not a zip");
        wayfare.write("game/.git/HEAD", "kept");
        export("");
        assertThat(game.resolve("app/mods/thirst.zip")).doesNotExist();
        assertThat(game.resolve(".git/HEAD")).hasContent("kept");
        game = Files.move(game, work.resolve("my games"));
        try (Served server = Served.start(script("--no-browser"))) {
            assertThat(playing(server, "wasteland"))
                    .contains("storms", "wasteland")
                    .doesNotContain("thirst");
        }
    }

    @Test
    void anAddOnThatReplacesAPluginKeepsItsPlaceAndDraftsStayAtHome() throws Exception {
        wayfare.write("calm/mod.json", "{\"id\": \"calm\", \"version\": \"1.0.0\", \"replaces\": [\"bandits\"]}");
        wayfare.write("calm/notes.txt", "a draft");
        Installation.Result result = wayfare.run("export wasteland --mods calm --desktop game --no-runtime --json");
        succeeds(result);
        try (ZipFile calm = new ZipFile(game.resolve("app/mods/calm.zip").toFile())) {
            assertThat(calm.stream().map(ZipEntry::getName)).containsExactly("mod.json");
        }
        try (Served server = Served.start(script("--no-browser"))) {
            assertThat(playing(server, "wasteland"))
                    .contains("calm")
                    .isEqualTo(result.json().getAsJsonArray("mods").asList().stream()
                            .map(JsonElement::getAsString)
                            .toList());
            assertThat(get(server, "/api/mods?setting=wasteland")).doesNotContain("is not installed");
        }
    }

    @Test
    void twoStartsAtOnceLeadTheBrowserToOneServerAndAKilledOneLeavesNoLock() throws Exception {
        export("");
        wayfare.write("tools/xdg-open", "#!/bin/sh\necho \"$1\" >> opened\n");
        assertThat(work.resolve("tools/xdg-open").toFile().setExecutable(true)).isTrue();
        ProcessBuilder click = script().redirectErrorStream(true);
        click.environment().put("PATH", work.resolve("tools").toString());
        List<Process> both = List.of(click.start(), click.start());
        try {
            Path opened = work.resolve("opened");
            Served.await(
                    "both have opened the browser",
                    () -> Files.exists(opened) && Files.readAllLines(opened).size() == 2);
            Served.await("one has left", () -> !both.stream().allMatch(Process::isAlive));
            assertThat(Files.readAllLines(opened).stream().distinct())
                    .singleElement()
                    .asString()
                    .startsWith("http://127.0.0.1:");
            assertThat(both)
                    .filteredOn(process -> !process.isAlive())
                    .extracting(Process::exitValue)
                    .containsExactly(0);
        } finally {
            both.forEach(process -> process.destroyForcibly().onExit().join());
        }
        try (Served server = Served.start(script("--no-browser"))) {
            assertThat(get(server, "/api/home")).contains("Wasteland Caravan");
        }
    }

    @Test
    void itStaysWhileAPageIsOpenAndThenSavesAndExits() throws Exception {
        export("");
        String id;
        try (Served server = Served.start(script("--no-browser", "--idle-exit", "3"))) {
            for (int i = 0; i < 5; i++) {
                get(server, "/api/news");
                assertThat(server.process().waitFor(1, TimeUnit.SECONDS)).isFalse();
            }
            id = Client.newGame(server, "wasteland", 7);
            try (Client page = new Client(server, id)) {
                page.send("{'type': 'act', 'action': 'travel', 'arguments': {'town': 'cinder-wells'}}")
                        .state();
                assertThat(server.process().waitFor(5, TimeUnit.SECONDS)).isFalse();
            }
            assertThat(server.process().waitFor(60, TimeUnit.SECONDS)).isTrue();
            assertThat(server.process().exitValue()).isZero();
        }
        try (Served server = Served.start(script("--no-browser"))) {
            assertThat(get(server, "/api/saves")).contains(id);
        }
        assertThat(home("wasteland").resolve("saves")).isNotEmptyDirectory();
    }

    @Test
    void aStartThatFailsSaysWhyInTheLog() throws Exception {
        export("");
        Files.delete(game.resolve("app/plugins/view-web.jar"));
        assertThat(wayfare.run(script("--no-browser"), "").status()).isEqualTo(1);
        assertThat(home("wasteland").resolve("logs/wayfare.log")).content(UTF_8).contains("view-web.jar");
    }

    @Test
    void aPlaceThatHoldsAnythingElseIsRefusedAndLeftAlone() throws Exception {
        wayfare.write("thesis/mods/chapter.txt", "mine");
        refuses("--desktop thesis", "this holds mods, which is no part of an earlier desktop export");
        refuses("--desktop thesis/mods/chapter.txt", "this is a file");
        assertThat(names(work.resolve("thesis"))).containsExactly("mods");
        refuses("--desktop game.zip", "a desktop export is a folder");
        export("");
        wayfare.write("game/app/lib/notes.txt", "mine");
        refuses("--desktop game", "this holds app/lib/notes.txt");
        assertThat(game.resolve("app/lib/notes.txt")).hasContent("mine");
    }

    @Test
    void anExportThatFailsHalfwayLeavesTheEarlierOneOrNothing() throws Exception {
        export("");
        List<String> before = names(game);
        long size = size(game);
        Installation damaged = wayfare.copy();
        Files.delete(damaged.root().resolve("licenses/jetty-NOTICE.txt"));
        for (String folder : List.of("game", "other")) {
            assertThat(damaged.launch("export starlanes --no-runtime --desktop " + folder)
                            .err())
                    .contains("jetty-NOTICE.txt");
        }
        assertThat(names(game)).isEqualTo(before);
        assertThat(size(game)).isEqualTo(size);
        assertThat(work.resolve("other")).doesNotExist();
    }

    @Test
    void aJavaWithoutTheToolsSaysSoAndCanStillExportWithNoRuntime() {
        ProcessBuilder export = wayfare.process("export wasteland --desktop game");
        export.environment().put("JAVA_OPTS", "--limit-modules java.se,jdk.zipfs -Duser.home=" + work);
        Installation.Result result = wayfare.run(export, "");
        assertThat(result.status()).isEqualTo(1);
        assertThat(result.err()).contains("needs a JDK", "has no jdeps, jlink, jpackage", "--no-runtime");
        assertThat(game).doesNotExist();
        export.command().add("--no-runtime");
        succeeds(wayfare.run(export, ""));
    }

    private void export(String more) {
        succeeds(wayfare.run("export wasteland --desktop game --no-runtime " + more));
    }

    private static void succeeds(Installation.Result result) {
        assertThat(result.status()).as(result.err()).isZero();
    }

    private void refuses(String arguments, String why) {
        Installation.Result result = wayfare.run("export wasteland --no-runtime " + arguments);
        assertThat(result.status()).isEqualTo(1);
        assertThat(result.err()).contains(why);
    }

    private void addStorms() throws IOException {
        Files.writeString(
                Files.createDirectory(game.resolve("mods/storms")).resolve("mod.json"),
                "{\"id\": \"storms\", \"version\": \"1.0.0\", \"requires\": {\"wasteland\": \"*\"}}");
    }

    private Path home(String setting) {
        return work.resolve("data/wayfare-" + setting);
    }

    /** A process with an empty PATH and no JAVA_HOME. */
    private ProcessBuilder bare(List<String> command) {
        ProcessBuilder process = new ProcessBuilder(command).directory(work.toFile());
        process.environment().clear();
        process.environment()
                .putAll(Map.of("PATH", "", "XDG_DATA_HOME", work.resolve("data").toString()));
        return process;
    }

    private ProcessBuilder launcher(String file, String... arguments) {
        List<String> command = new ArrayList<>(List.of(game.resolve(file).toString()));
        command.addAll(List.of(arguments));
        return bare(command);
    }

    private ProcessBuilder script(String... arguments) {
        ProcessBuilder process = launcher(SCRIPT, arguments);
        process.environment().put("JAVA_HOME", Installation.JAVA.toString());
        process.environment().put("JAVA_OPTS", "-XX:TieredStopAtLevel=1");
        return process;
    }

    private static String get(Served server, String path) throws IOException, InterruptedException {
        HttpResponse<String> response = Client.HTTP.send(
                HttpRequest.newBuilder(server.address().resolve(path)).build(), HttpResponse.BodyHandlers.ofString());
        assertThat(response.statusCode()).as(path).isEqualTo(200);
        return response.body();
    }

    private static List<String> playing(Served server, String setting) throws IOException, InterruptedException {
        JsonObject answer = JsonParser.parseString(get(server, "/api/mods?setting=" + setting))
                .getAsJsonObject();
        return answer.getAsJsonArray("mods").asList().stream()
                .map(JsonElement::getAsJsonObject)
                .filter(mod -> mod.get("status").getAsString().equalsIgnoreCase("active"))
                .map(mod -> mod.get("id").getAsString())
                .toList();
    }

    private static List<String> names(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.map(file -> file.getFileName().toString()).sorted().toList();
        }
    }

    /** On a disk with blocks of 4 KiB. */
    private static long size(Path folder) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.mapToLong(file -> (file.toFile().length() + 4095) / 4096 * 4096)
                    .sum();
        }
    }
}
