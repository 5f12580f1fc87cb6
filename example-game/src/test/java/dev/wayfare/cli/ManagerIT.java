package dev.wayfare.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.wayfare.api.Catalog;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A player's own mods and options, on the command line. {@link ManagerBrowserIT} has the pages. */
@Tag("heavy")
class ManagerIT {
    @TempDir
    static Path shared;

    private static Examples examples;

    @TempDir
    Path work;

    private Installation wayfare;

    @BeforeAll
    static void buildTheExamples() throws IOException {
        examples = Examples.build(shared);
    }

    @BeforeEach
    void install() {
        wayfare = new Installation(Installation.BUILT, work);
    }

    /** Writes a mod that sets the guns as a game starts, so that the last one in the order has its way. */
    static Path zip(Path work, String id, int guns) throws IOException {
        Path file = work.resolve(id + ".zip");
        try (FileSystem zip = FileSystems.newFileSystem(file, Map.of("create", true))) {
            Files.writeString(
                    zip.getPath("mod.json"),
                    "{\"id\": \"%s\", \"version\": \"1.0.%d\", \"requires\": {\"wasteland\": \"*\"}}"
                            .formatted(id, guns));
            Files.writeString(
                    Files.createDirectories(zip.getPath("content")).resolve("triggers.json"),
                    "{\"%s\": {\"on\": \"start\", \"do\": [\"guns = %d\"]}}".formatted(id, guns));
        }
        return file;
    }

    private String succeed(String arguments) {
        Installation.Result result = wayfare.run(arguments);
        assertThat(result.err()).as(arguments).isEmpty();
        assertThat(result.status()).as("%s: %s", arguments, result).isZero();
        return result.out();
    }

    private JsonObject json(String arguments) {
        return JsonParser.parseString(succeed(arguments + " --json")).getAsJsonObject();
    }

    private JsonObject begin(String more) {
        return json("run wasteland --seed 1 --max-ticks 1 " + more);
    }

    private List<String> playing() {
        return begin("").getAsJsonArray("mods").asList().stream()
                .map(JsonElement::getAsString)
                .toList();
    }

    private static String stat(JsonObject game, String name) {
        return game.getAsJsonObject("stats").get(name).getAsString();
    }

    @Test
    void theDistributionAloneHasNoProblemInAnySetting() {
        assertThat(succeed("check")).isEqualTo("No problems.\n");
    }

    @Test
    void aJarAZipAndAFolderAreInstalledAndRemoved() throws IOException {
        zip(work, "armed", 7);
        assertThat(succeed("mod install " + examples.jar("pass")))
                .isEqualTo("Installed pass 1.0.0. It plays in wasteland.\n");
        succeed("mod install armed.zip");
        succeed("mod install " + Installation.BUILT.resolve("mods/examples/thirst"));
        assertThat(playing()).endsWith("armed", "pass", "thirst");
        for (String id : List.of("pass", "armed", "thirst")) {
            assertThat(succeed("mod remove " + id)).contains(id + " is removed.");
        }
        assertThat(playing()).endsWith("wasteland");
        assertThat(work.resolve(".wayfare/mods")).isEmptyDirectory();
        assertThat(work.resolve("armed.zip")).exists();
    }

    @Test
    void installingAgainTakesThePlaceOfTheCopyBeforeEvenIfThatIsNewer() throws IOException {
        succeed("mod install " + zip(work, "armed", 7));
        succeed("mod install " + zip(work, "armed", 6));
        assertThat(stat(begin(""), "guns")).isEqualTo("6");
    }

    @Test
    void aCopyThatIsGivenByItsPathPlaysInPlaceOfTheSameVersionInstalled() throws IOException {
        succeed("mod install " + zip(work, "armed", 7));
        wayfare.write("draft/mod.json", "{\"id\": \"armed\", \"version\": \"1.0.7\"}");
        wayfare.write("draft/content/triggers.json", "{\"armed\": {\"on\": \"start\", \"do\": [\"guns = 9\"]}}");
        assertThat(stat(
                        wayfare.run("run wasteland --seed 1 --max-ticks 1 --json --mods draft")
                                .json(),
                        "guns"))
                .isEqualTo("9");
    }

    @Test
    void aModThatPlaysNowhereSaysWhyAsItIsInstalled() {
        assertThat(wayfare.run("mod install " + examples.jar("acid-rain")).out())
                .contains("It plays in no game", "\"weather\", which is missing");
    }

    @Test
    void everyCommandLeavesOutWhatIsDisabledAndWhatRequiresIt() {
        succeed("mod install " + examples.jar("weather"));
        succeed("mod install " + examples.jar("acid-rain"));
        List<String> naming = List.of(
                "run wasteland --seed 1 --max-ticks 1 --option storms=1",
                "audit wasteland --runs 1 --option storms=1",
                "content wasteland options/storms");
        assertThat(succeed("mod disable weather")).contains("go with it: acid-rain", "weather is disabled.");
        assertThat(playing()).endsWith("wasteland");
        assertThat(succeed("mods wasteland")).containsPattern("weather +1.0.0 +inactive .*disabled");
        assertThat(succeed("check wasteland")).isEqualTo("No problems.\n");
        assertThat(naming)
                .allSatisfy(command ->
                        assertThat(wayfare.run(command).status()).as(command).isEqualTo(2));
        succeed("mod enable weather");
        assertThat(playing()).endsWith("weather", "acid-rain");
        naming.forEach(this::succeed);
    }

    @Test
    void aDryRunNamesOnlyTheSavesThatUseTheModAndChangesNothing() {
        succeed("mod install " + examples.jar("weather"));
        saveInASlot("stormy");
        succeed("mod install " + examples.jar("parcel"));
        saveInASlot("laden");
        assertThat(succeed("mod remove parcel --dry-run"))
                .contains("wasteland: laden")
                .doesNotContain("stormy");
        assertThat(succeed("mod disable weather --dry-run")).contains("wasteland: laden", "wasteland: stormy");
        assertThat(playing()).endsWith("parcel", "weather");
    }

    private void saveInASlot(String name) {
        Path home = work.resolve(".wayfare");
        try (Catalog catalog = Installation.builder().home(home).catalog()) {
            catalog.saves(home).start(catalog.load("wasteland"), 1).saveAs(name, false);
        }
    }

    @Test
    void anOrderStandsInForTheOrderByIdAndAReplayKeepsTheOneThatItHad() throws IOException {
        succeed("mod install " + zip(work, "few", 2));
        succeed("mod install " + zip(work, "many", 9));
        JsonObject byId = begin("--record by-id.json");
        assertThat(succeed("mod order many few")).contains("many, few");
        JsonObject chosen = begin("--record chosen.json");
        assertThat(List.of(stat(byId, "guns"), stat(chosen, "guns"))).containsExactly("9", "2");
        assertThat(json("replay by-id.json").get("hash")).isEqualTo(byId.get("hash"));
        succeed("mod order");
        assertThat(playing()).endsWith("few", "many");
        assertThat(json("replay chosen.json").get("hash")).isEqualTo(chosen.get("hash"));
    }

    @Test
    void anOrderNeverPutsAModBeforeWhatItRequires() {
        succeed("mod install " + examples.jar("weather"));
        succeed("mod install " + examples.jar("acid-rain"));
        assertThat(succeed("mod order acid-rain weather"))
                .contains("acid-rain, weather", "comes after what it requires");
        assertThat(playing()).endsWith("weather", "acid-rain");
    }

    @Test
    void theTerminalAsksForTheOptionsOfASeededGameUnlessSomeAreGiven() {
        succeed("mod install " + examples.jar("weather"));
        String play = "play wasteland --terminal --seed 1";
        assertThat(wayfare.type(play, "q\n").out()).contains("1. Begin");
        assertThat(wayfare.type(play + " --option storms=7", "q\n").out()).doesNotContain("1. Begin");
    }

    @Test
    void optionsAreInTheSaveAndTheReplay() {
        succeed("mod install " + examples.jar("weather"));
        JsonObject game = begin("--option storms=7 --option season=wild --save s.json --record r.json");
        assertThat(game.get("hash")).isNotEqualTo(begin("").get("hash"));
        for (JsonObject again : List.of(json("replay r.json"), json("run wasteland --load s.json --max-ticks 1"))) {
            assertThat(List.of(stat(again, "storms"), stat(again, "season"))).containsExactly("7", "wild");
            assertThat(again.get("hash")).isEqualTo(game.get("hash"));
        }
    }

    @Test
    void whatCannotBeDoneIsRefusedWithTheReasonAndChangesNothing() throws IOException {
        succeed("mod install " + examples.jar("weather"));
        wayfare.write("notes.zip", "not a zip");
        Map.of(
                        "mod disable wether", "Did you mean \"weather\"?",
                        "mod disable wasteland", "it is a setting",
                        "mod remove shops", "Disable it instead",
                        "mod order shops", "is no add-on",
                        "mod install gone.jar", "no such folder or file",
                        "mod install notes.zip", "damaged",
                        "run wasteland --option storm=1", "Did you mean \"storms\"?",
                        "run wasteland --option storms=10", "from 0 up to 9",
                        "run wasteland --option season=wet", "calm, wild")
                .forEach((command, why) -> {
                    Installation.Result result = wayfare.run(command);
                    assertThat(result.status()).as(command).isNotZero();
                    assertThat(result.err()).as(command).contains(why);
                });
        assertThat(playing()).contains("shops").endsWith("wasteland", "weather");
    }
}
