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
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

/** Opens what version 1.0.0 wrote. When one of these fails after that release, mend the product and keep the files. */
class Version1IT {
    private static final Path FILES = Installation.CHECKOUT.resolve("example-game/src/test/resources/version-1");
    private static final Catalog SHIPPED = Installation.builder().catalog();

    static final List<String> SETTINGS = WriteVersion1.SETTINGS;

    @TempDir
    Path work;

    @AfterAll
    static void close() {
        SHIPPED.close();
    }

    @ParameterizedTest
    @FieldSource("SETTINGS")
    void aSaveOpensWholeInTheShippedSettingAndPlaysOn(String setting) throws IOException {
        try (Engine engine = SHIPPED.load(setting)) {
            Game game = engine.load(FILES.resolve(setting + "/save.json"));
            JsonObject was = read(setting + "/save.json");
            JsonObject now = written(game::save);
            assertKept("state", was.get("state"), now.get("state"));
            assertKept("log", was.get("log"), now.get("log"));
            assertThat(game.panels(1)).isNotEmpty();

            // A setting may be balanced anew, but only under a new version.
            JsonObject recorded = was.getAsJsonArray("mods").asList().stream()
                    .map(JsonElement::getAsJsonObject)
                    .filter(mod -> mod.get("id").getAsString().equals(setting))
                    .findFirst()
                    .orElseThrow();
            if (recorded.get("version").getAsString().equals(engine.setting().version())) {
                assertReproduced(engine, "to change how " + setting + " plays, raise the version in its mod.json");
            }

            long steps = game.view().ticks() + game.inputs();
            new Autoplay(new RandomBot(), 20, Long.MAX_VALUE).play(game);
            assertThat(game.fault()).isEmpty();
            assertThat(game.view().ticks() + game.inputs()).isGreaterThan(steps);
        }
    }

    @ParameterizedTest
    @FieldSource("SETTINGS")
    void aReplayReproducesItsHashOnTheContentThatItWasPlayedWith(String setting) throws IOException {
        try (Engine engine = Wayfare.builder()
                .plugins(Installation.BUILT.resolve("plugins"))
                .mods(FILES.resolve(setting + "/content.zip"))
                .setting(setting)
                .build()) {
            assertReproduced(engine, "the engine and its plugins must play the content of version 1 as they did");
        }
    }

    @ParameterizedTest
    @FieldSource("dev.wayfare.cli.WriteVersion1#WITH_A_PROFILE")
    void aNewGameStartsWithAllOfAProfile(String setting) throws IOException {
        Saves saves = SHIPPED.saves(work);
        saves.store()
                .write(
                        "saves/" + setting + "/profile.json",
                        Files.readAllBytes(FILES.resolve(setting + "/profile.json")));
        try (Engine engine = SHIPPED.load(setting)) {
            JsonObject was = read(setting + "/profile.json").getAsJsonObject("state");
            JsonObject now = written(saves.start(engine, 1).game()::saveReplay).getAsJsonObject("profile");
            assertThat(was.getAsJsonObject("slices").keySet()).isNotEmpty();
            assertKept("slices", was.get("slices"), now.get("slices"));
            assertKept("stats", was.get("stats"), now.get("stats"));
        }
    }

    @Test
    void aServerKeepsTheAccountTheSaveAndTheNoteOfADatabase() throws IOException {
        Files.copy(FILES.resolve("server.db"), work.resolve("old.db"));
        try (Served server = Served.command(new Installation(Installation.BUILT, work), "serve --port 0 --db old.db")) {
            Person owner = new Person(server);
            assertThat(owner.account("log-in", WriteVersion1.ACCOUNT, WriteVersion1.PASSWORD)
                            .get("name"))
                    .isEqualTo(WriteVersion1.ACCOUNT);
            assertThat(owner.get(WriteVersion1.SLOT).json()).isEqualTo(read("wasteland/save.json"));
            assertThat(owner.get("/api/saves").body()).contains("trip");
            assertThat(owner.get("/api/guestbook").json().getAsJsonArray("notes"))
                    .map(JsonElement::getAsJsonObject)
                    .map(note -> note.get("author").getAsString() + ": "
                            + note.get("words").getAsString())
                    .containsExactly(WriteVersion1.ACCOUNT + ": " + WriteVersion1.NOTE);
        }
    }

    /** The save was made where the replay ends, so both must come to the recorded hash. */
    private static void assertReproduced(Engine engine, String rule) throws IOException {
        String setting = engine.setting().id();
        Playback playback = engine.replay(FILES.resolve(setting + "/replay.json"), game -> {});
        assertThat(playback.problems()).as(rule).noneMatch(problem -> problem.severity() == Problem.Severity.ERROR);
        assertThat(List.of(
                        playback.game().hash(),
                        engine.load(FILES.resolve(setting + "/save.json")).hash()))
                .as(rule)
                .containsOnly(read(setting + "/replay.json").get("hash").getAsString());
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
