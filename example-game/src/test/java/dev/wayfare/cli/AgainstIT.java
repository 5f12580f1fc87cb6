package dev.wayfare.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code check --against}, on the Yarn setting that {@code new setting} writes. */
@Tag("heavy")
class AgainstIT {
    private static final String CHECK = "check lamp --mods lamp --against older";

    @TempDir
    Path work;

    private Installation wayfare;
    private EditedMod today;
    private EditedMod older;

    /** Each under its severity, kind and subject. */
    static Map<String, JsonObject> breakages(Installation.Result result) {
        assertThat(result.json().has("breakages")).as(result.out()).isTrue();
        Map<String, JsonObject> found = new TreeMap<>();
        for (JsonElement each : result.json().getAsJsonArray("breakages")) {
            JsonObject row = each.getAsJsonObject();
            String name = row.get("severity").getAsString() + " "
                    + row.get("kind").getAsString() + " " + row.get("subject").getAsString();
            assertThat(found.put(name, row)).as("another report of " + name).isNull();
        }
        return found;
    }

    @BeforeEach
    void release() throws IOException {
        wayfare = new Installation(Installation.BUILT, work);
        assertThat(wayfare.run("new setting lamp --dir " + work).status()).isZero();
        today = new EditedMod(work.resolve("lamp"));
        older = EditedMod.copy(today.root(), work.resolve("older"));
    }

    private Map<String, JsonObject> check() {
        return breakages(wayfare.run(CHECK + " --json"));
    }

    @Test
    void aRenamedVariableARemovedNodeAndANewMaxAreEachAnErrorWithASaveThatShowsIt() throws IOException {
        today.replace("\\$cans", "\\$haul")
                .replace(
                        "(?s)title: Barrel.*?===",
                        "title: Gull\nweight: 1\n---\n<<declare \\$haul = 0>>\nA gull. #log\n===")
                .replace("min,label", "min,max,label")
                .replace(",Night", ",,Night")
                .replace(",Oil", ",40,Oil");
        Installation.Result result = wayfare.run(CHECK + " --json");
        Map<String, JsonObject> found = breakages(result);
        assertThat(result.status()).isEqualTo(1);
        assertThat(found).containsOnlyKeys("error stat cans", "error page yarn/Barrel", "error limit oil");
        Map<String, String> told = Map.of(
                "error stat cans",
                "dropped: cans",
                "error page yarn/Barrel",
                "was closed",
                "error limit oil",
                "is now 40");
        told.forEach((name, notice) -> {
            Installation.Result run = wayfare.run("run lamp --mods lamp --lang en --load "
                    + found.get(name).get("save").getAsString());
            assertThat(run.out() + run.err()).contains(notice);
        });
        assertThat(wayfare.run(CHECK + " --json --threads 3").out()).isEqualTo(result.out());

        today.mend(found.get("error stat cans"));
        assertThat(check()).containsOnlyKeys("error page yarn/Barrel", "error limit oil");
    }

    @Test
    void theExampleInTheManualIsWhatTheCommandPrints() throws IOException {
        today.replace("(?<!of )\\boil\\b", "fuel");
        String error = wayfare.run(CHECK).err().lines().findFirst().orElseThrow();
        assertThat(error).contains("\"oil\": \"fuel\"");
        assertThat(Installation.CHECKOUT.resolve("docs/saves.md")).content().contains(error);
    }

    @Test
    void theLineForARenamedNodeKeepsItsConversationOpen() throws IOException {
        today.replace("title: Barrel", "title: Cask");
        today.mend(check().get("error page yarn/Barrel"));
        assertThat(check()).isEmpty();
    }

    @Test
    void rewordingBreaksNothing() throws IOException {
        today.replace("A barrel is knocking", "Some cask is bobbing").replace("Row out for", "Go and fetch");
        Installation.Result result = wayfare.run(CHECK);
        assertThat(result.out())
                .contains("They had 1 of 1 page open")
                .endsWith("No problems." + System.lineSeparator());
        assertThat(result.status()).isZero();
    }

    @Test
    void theLineForARenamedStoryletMendsItsTimer() throws IOException {
        String story = """
            { "ask": { "weight": 9, "do": ["story('%1$s', 4)"] }, "%1$s": { "when": false, "text": "A letter comes." } }""";
        wayfare.write("older/content/storylets.json", story.formatted("letter"));
        wayfare.write("lamp/content/storylets.json", story.formatted("post"));
        Map<String, JsonObject> found = check();
        assertThat(found).containsOnlyKeys("error timer storylets/letter");
        today.mend(found.get("error timer storylets/letter"));
        assertThat(check()).isEmpty();
    }

    @Test
    void aRemovedStoryletThatNoBotMeetsIsStaged() throws IOException {
        wayfare.write("older/content/storylets.json", """
            { "comet": { "when": "night > 99", "text": "A comet.", "choices": { "look": { "text": "Look" } } } }""");
        Installation.Result result = wayfare.run(CHECK + " --json --runs 4");
        assertThat(breakages(result)).containsOnlyKeys("warning page storylets/comet");
        assertThat(result.status()).isZero();
    }

    @Test
    void aCollectionsRenamedStatOrEntryIsOneErrorWithALineThatMendsIt() throws IOException {
        String crew =
                "{\"crew\": {\"fields\": {\"name\": \"text\"}, \"stats\": {\"%s\": {\"start\": 4}, \"mood\": {}}}}";
        String people = "{\"%s\": {\"name\": \"Ines\"}, \"bao\": {\"name\": \"Bao\"}}";
        wayfare.write("older/content/collections.json", crew.formatted("hp"));
        wayfare.write("older/content/crew.json", people.formatted("ines"));
        String descriptor = Files.readString(work.resolve("lamp/mod.json"));
        for (String[] edit : new String[][] {{"health", "ines", "crew.*.hp"}, {"hp", "inez", "crew.ines.*"}}) {
            wayfare.write("lamp/mod.json", descriptor);
            wayfare.write("lamp/content/collections.json", crew.formatted(edit[0]));
            wayfare.write("lamp/content/crew.json", people.formatted(edit[1]));
            Map<String, JsonObject> found = check();
            assertThat(found).containsOnlyKeys("error stat " + edit[2]);
            today.mend(found.get("error stat " + edit[2]));
            assertThat(check()).isEmpty();
        }
    }

    @Test
    void aJarsMigrationCoversWhatItLosesAndOneThatFailsRefusesTheSave() throws IOException {
        new Jar(work, "pet")
                .plugin("Pet", "public void init(Setup setup) {}")
                .file("content/stats.json", "{\"cats\": {}}")
                .writeTo(work.resolve("pet-1.jar"));
        Map<String, List<String>> expected = Map.of(
                "", List.of("error stat cats"),
                "setup.migrate(\"2.0.0\", (saved, world) -> {});", List.of(),
                "setup.migrate(\"2.0.0\", (saved, world) -> world.get(Stat.named(\"cats\")));",
                        List.of("error refused pet"));
        for (Map.Entry<String, List<String>> each : expected.entrySet()) {
            Path jar = Files.createTempDirectory(work, "today").resolve("pet-2.jar");
            new Jar(work, "pet")
                    .header("Plugin-Version", "2.0.0")
                    .plugin("Pet", "public void init(Setup setup) {" + each.getKey() + "}")
                    .writeTo(jar);
            assertThat(breakages(
                            wayfare.run("check lamp --json --runs 2 --mods lamp --against pet-1.jar --mods " + jar)))
                    .containsOnlyKeys(each.getValue());
        }
    }

    @Test
    void aNewFaultHasAReplayThatEndsInIt() throws IOException {
        today.replace("oil -= burn", "oil -= burn + 0 / (night - 5)");
        JsonObject fault = check().values().iterator().next();
        assertThat(fault.get("kind").getAsString()).isEqualTo("fault");
        assertThat(wayfare.run("replay --mods lamp " + fault.get("replay").getAsString())
                        .err())
                .contains("night - 5");
    }

    @Test
    void anOlderCopyInAModsFolderPlaysOnlyOnTheOlderSideWhateverItsVersion() throws IOException {
        today.replace("\\$cans", "\\$haul");
        for (String version : new String[] {"0.9.0", "1.0.0", "2.0.0"}) {
            EditedMod.copy(older.root(), work.resolve(version + "/unpacked/lamp"))
                    .json("mod.json", mod -> mod.addProperty("version", version));
            Installation.Result result = wayfare.run("check lamp --json --runs 2 --mods lamp --mods " + version
                    + " --against " + work.resolve(version + "/unpacked/lamp"));
            assertThat(result.problems()).singleElement().asString().contains("cans", "haul");
        }
    }

    @Test
    void theOlderCopyMayBeAZipOfAnAddOn() throws IOException {
        String mod = "{\"id\": \"pet\", \"version\": \"%s\", \"requires\": {\"lamp\": \"*\"}}";
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(work.resolve("pet.zip")))) {
            zip.putNextEntry(new ZipEntry("mod.json"));
            zip.write(mod.formatted("1.0.0").getBytes(UTF_8));
            zip.putNextEntry(new ZipEntry("content/stats.json"));
            zip.write("{\"cats\": {}}".getBytes(UTF_8));
        }
        wayfare.write("pet/mod.json", mod.formatted("2.0.0"));
        String against = " --mods lamp --mods pet --against " + work.resolve("pet.zip");
        assertThat(wayfare.run("check lamp" + against).err()).contains("error: pet: the stat \"cats\" is gone");
        assertThat(wayfare.run("check wasteland" + against).err())
                .contains("the older copy does not play in wasteland");
    }

    @Test
    void aCheckThatWouldCompareNothingIsRefused() throws IOException {
        assertThat(wayfare.run("check lamp --mods lamp --against lamp").err())
                .contains("there is no other copy of lamp");
        assertThat(wayfare.run("check lamp --mods lamp --against nowhere").err())
                .contains("there is no such folder or file");
        assertThat(wayfare.run("check --against older").err()).contains("--against needs a setting");
        assertThat(wayfare.run("check lamp --mods lamp --runs 5").err()).contains("--runs needs --against");
        assertThat(wayfare.run("check lamp --mods lamp --bot random").status()).isEqualTo(2);
        older.replace("oil -= burn", "oil -= brun");
        Installation.Result broken = wayfare.run(CHECK);
        assertThat(broken.err()).contains("brun", "does not load with the older copy");
        assertThat(broken.status()).isEqualTo(1);
    }
}
