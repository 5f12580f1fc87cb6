package dev.wayfare.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.wayfare.api.Catalog;
import dev.wayfare.api.Engine;
import dev.wayfare.api.Game;
import dev.wayfare.api.Playback;
import dev.wayfare.api.Problem;
import dev.wayfare.api.Saves;
import dev.wayfare.core.Wayfare;
import dev.wayfare.lab.Autoplay;
import dev.wayfare.lab.RandomBot;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

/** Opens what each release wrote. When one of these fails, mend the product and keep the files. */
class StoredFilesIT {
    private static final Path FILES = Installation.CHECKOUT.resolve("example-game/src/test/resources");
    private static final Catalog SHIPPED = Installation.builder().catalog();

    static final List<String> RELEASES = List.of("version-1", "version-1.1");

    /** Each is a release's folder and a setting's within it. */
    static final List<String> GAMES = RELEASES.stream()
            .flatMap(release -> Arrays.stream(FILES.resolve(release).toFile().listFiles(File::isDirectory))
                    .map(setting -> release + "/" + setting.getName())
                    .sorted())
            .toList();

    static final List<String> PROFILES = GAMES.stream()
            .filter(game -> Files.exists(FILES.resolve(game + "/profile.json")))
            .toList();

    @TempDir
    Path work;

    @AfterAll
    static void close() {
        SHIPPED.close();
    }

    @Test
    void theLatestReleaseHasFilesForEverySetting() {
        assertThat(GAMES)
                .containsAll(SHIPPED.settings().stream()
                        .map(setting -> RELEASES.get(RELEASES.size() - 1) + "/" + setting.id())
                        .toList());
        assertThat(PROFILES).map(StoredFilesIT::setting).contains("ascent", "rift", "long-haul");
    }

    private static String setting(String stored) {
        return stored.substring(stored.indexOf('/') + 1);
    }

    @ParameterizedTest
    @FieldSource("GAMES")
    void aSaveOpensWholeInTheShippedSettingAndPlaysOn(String stored) throws IOException {
        String setting = setting(stored);
        try (Engine engine = SHIPPED.load(setting)) {
            Game game = engine.load(FILES.resolve(stored + "/save.json"));
            JsonObject was = read(stored + "/save.json");
            JsonObject now = written(game::save);
            assertKept("state", was.get("state"), now.get("state"));
            assertKept("log", was.get("log"), now.get("log"));
            assertThat(game.panels(1)).isNotEmpty();
            // A player is not told of each plugin's new version.
            assertThat(game.notices())
                    .filteredOn(notice -> notice.key().endsWith(".version"))
                    .allMatch(notice -> setting.equals(notice.arguments().get("mod")));

            // A setting may be balanced anew, but only under a new version.
            JsonObject recorded = was.getAsJsonArray("mods").asList().stream()
                    .map(JsonElement::getAsJsonObject)
                    .filter(mod -> mod.get("id").getAsString().equals(setting))
                    .findFirst()
                    .orElseThrow();
            if (recorded.get("version").getAsString().equals(engine.setting().version())) {
                assertReproduced(
                        engine, stored, "to change how " + setting + " plays, raise the version in its mod.json");
            }

            long steps = game.view().ticks() + game.inputs();
            new Autoplay(new RandomBot(), 20, Long.MAX_VALUE).play(game);
            assertThat(game.fault()).isEmpty();
            assertThat(game.view().ticks() + game.inputs()).isGreaterThan(steps);
        }
    }

    @ParameterizedTest
    @FieldSource("GAMES")
    void aReplayReproducesItsHashOnTheContentThatItWasPlayedWith(String stored) throws IOException {
        Wayfare.Builder builder = Wayfare.builder().plugins(Installation.BUILT.resolve("plugins"));
        // One setting may build on another.
        GAMES.stream()
                .filter(game -> Path.of(game).startsWith(Path.of(stored).getParent()))
                .forEach(game -> builder.mods(FILES.resolve(game + "/content.zip")));
        try (Engine engine = builder.setting(setting(stored)).build()) {
            assertReproduced(engine, stored, "the engine and its plugins must play a release's content as they did");
        }
    }

    @ParameterizedTest
    @FieldSource("PROFILES")
    void aNewGameStartsWithAllOfAProfile(String stored) throws IOException {
        String setting = setting(stored);
        Saves saves = SHIPPED.saves(work);
        saves.store()
                .write(
                        "saves/" + setting + "/profile.json",
                        Files.readAllBytes(FILES.resolve(stored + "/profile.json")));
        try (Engine engine = SHIPPED.load(setting)) {
            JsonObject was = read(stored + "/profile.json").getAsJsonObject("state");
            JsonObject now = written(saves.start(engine, 1).game()::saveReplay).getAsJsonObject("profile");
            assertThat(was.getAsJsonObject("slices").keySet()).isNotEmpty();
            assertKept("slices", was.get("slices"), now.get("slices"));
            assertKept("stats", was.get("stats"), now.get("stats"));
        }
    }

    @ParameterizedTest
    @FieldSource("RELEASES")
    void aServerKeepsTheAccountTheSaveAndTheNoteOfADatabase(String release) throws IOException {
        Files.copy(FILES.resolve(release + "/server.db"), work.resolve("old.db"));
        try (Served server = Served.command(new Installation(Installation.BUILT, work), "serve --port 0 --db old.db")) {
            Person owner = new Person(server);
            assertThat(owner.account("log-in", WriteStoredFiles.ACCOUNT, WriteStoredFiles.PASSWORD)
                            .get("name"))
                    .isEqualTo(WriteStoredFiles.ACCOUNT);
            assertThat(owner.get(WriteStoredFiles.SLOT).json()).isEqualTo(read(release + "/wasteland/save.json"));
            assertThat(owner.get("/api/saves").body()).contains("trip");
            assertThat(owner.get("/api/guestbook").json().getAsJsonArray("notes"))
                    .map(JsonElement::getAsJsonObject)
                    .map(note -> note.get("author").getAsString() + ": "
                            + note.get("words").getAsString())
                    .containsExactly(WriteStoredFiles.ACCOUNT + ": " + WriteStoredFiles.NOTE);
        }
    }

    /** The save was made where the replay ends, so both must come to the recorded hash. */
    private static void assertReproduced(Engine engine, String stored, String rule) throws IOException {
        Playback playback = engine.replay(FILES.resolve(stored + "/replay.json"), game -> {});
        assertThat(playback.problems()).as(rule).noneMatch(problem -> problem.severity() == Problem.Severity.ERROR);
        assertThat(List.of(
                        playback.game().hash(),
                        engine.load(FILES.resolve(stored + "/save.json")).hash()))
                .as(rule)
                .containsOnly(read(stored + "/replay.json").get("hash").getAsString());
    }

    /** A later release may add fields, and must keep every value that was there. */
    private static void assertKept(String path, JsonElement was, JsonElement now) {
        if (was instanceof JsonObject fields && now instanceof JsonObject others) {
            fields.asMap().forEach((name, value) -> assertKept(path + "." + name, value, others.get(name)));
        } else if (was instanceof JsonArray items && now instanceof JsonArray others && items.size() == others.size()) {
            for (int i = 0; i < items.size(); i++) {
                assertKept(path + "[" + i + "]", items.get(i), others.get(i));
            }
        } else {
            assertThat(now).as(path).isEqualTo(was);
        }
    }

    private interface Writer {
        void to(OutputStream out) throws IOException;
    }

    private static JsonObject written(Writer writer) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        writer.to(bytes);
        return JsonParser.parseString(bytes.toString(StandardCharsets.UTF_8)).getAsJsonObject();
    }

    private static JsonObject read(String file) throws IOException {
        JsonObject json =
                JsonParser.parseString(Files.readString(FILES.resolve(file))).getAsJsonObject();
        assertThat(json.get("format").getAsInt()).isOne();
        return json;
    }
}
