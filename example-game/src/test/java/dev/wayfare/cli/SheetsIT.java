package dev.wayfare.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wayfare.api.Catalog;
import dev.wayfare.api.Engine;
import dev.wayfare.api.Format;
import dev.wayfare.api.Game;
import dev.wayfare.api.Problem;
import dev.wayfare.core.Wayfare;
import dev.wayfare.lab.Autoplay;
import dev.wayfare.lab.RandomBot;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The shipped settings, out to a spreadsheet and back, through the command line and the plugin's jar. */
class SheetsIT {
    private static final String INN_TO_GERMAN = "texts inn --mods mods --lang de --csv mods/inn/lang/de.csv";

    /** The cells for a key, its source and its translation. */
    private static final List<List<String>> GERMAN = List.of(
            List.of("heading:Door", "At the inn", "Im Gasthof"),
            List.of("speaker:Keeper", "Keeper", "Wirtin"),
            List.of("line:Door.you-have-coins", "You have {coins} in your purse.", "Du hast {coins} im Beutel."),
            List.of(
                    "line:Door.a-bed-is",
                    "\"A bed is {coins, plural, one {# coin} other {# coins}}, [b]paid now[/b].\"",
                    "\"Ein Bett kostet {coins, plural, one {# Münze} other {# Münzen}}, [b]sofort[/b].\""),
            List.of("line:Door.pay-and-say", "\"Pay, and say \"\"thanks\"\"\"", "\"Zahlen, mit \"\"Danke\"\"\""),
            List.of("line:Door.sleep-well", "Sleep well.", "Schlaf gut."));

    private final Path work;
    private final Installation wayfare;

    SheetsIT(@TempDir Path work) {
        this.work = work;
        wayfare = new Installation(Installation.BUILT, work);
    }

    private static List<Path> files(Path folder) throws IOException {
        try (Stream<Path> all = Files.walk(folder)) {
            return all.filter(Files::isRegularFile).sorted().toList();
        }
    }

    /** Copies a shipped setting into {@code mods}, and has it list the plugin. */
    private Path copy(String setting) throws IOException {
        Path from = Installation.BUILT.resolve("mods").resolve(setting);
        Path to = work.resolve("mods").resolve(setting);
        for (Path file : files(from)) {
            Path copy = to.resolve(from.relativize(file).toString());
            Files.createDirectories(copy.resolveSibling(""));
            Files.copy(file, copy);
        }
        Files.writeString(
                to.resolve("mod.json"),
                Files.readString(to.resolve("mod.json")).replace("\"plugins\": [", "\"plugins\": [\"sheets\", "));
        return to;
    }

    private Engine load(String setting) {
        return Wayfare.builder()
                .plugins(Installation.BUILT.resolve("plugins"))
                .mods(work.resolve("mods"))
                .setting(setting)
                .build();
    }

    /** The problems, each text in each of the setting's languages, and the hash, the pages and the log of some games. */
    private List<String> observe(String setting) {
        List<String> seen = new ArrayList<>();
        Path lang = Installation.BUILT.resolve("mods/" + setting + "/lang");
        List<Locale> languages = Stream.of("en", "ru", "zh")
                .filter(code -> code.equals("en")
                        || Files.exists(lang.resolve(code))
                        || Files.exists(lang.resolve(code + ".json")))
                .map(Locale::forLanguageTag)
                .toList();
        try (Engine engine = load(setting)) {
            Stream.concat(engine.problems().stream(), engine.translationGaps().stream())
                    .map(Problem::message)
                    .sorted()
                    .forEach(seen::add);
            for (Locale language : languages) {
                engine.inspector().texts(language).stream()
                        .map(text -> text.key() + text.source() + text.translation())
                        .sorted()
                        .forEach(seen::add);
            }
            seen.add(engine.inspector().choices().toString());
            for (int seed = 1; seed <= 3; seed++) {
                Game game = engine.newGame(seed);
                new Autoplay(new RandomBot(), 1500, Long.MAX_VALUE).play(game);
                seen.add(game.hash());
                languages.forEach(language ->
                        game.view().logAfter(0).forEach(line -> seen.add(game.render(line.text(), language))));
            }
        }
        return seen;
    }

    @ParameterizedTest
    @ValueSource(strings = {"wasteland", "ascent", "starlanes", "critters", "tavern-dice", "rift"})
    void everyKindWrittenAsCsvGivesTheSameGame(String setting) throws IOException {
        Path content = copy(setting).resolve("content");
        List<String> before = observe(setting);
        Map<String, String> tables = new TreeMap<>();
        try (Engine engine = load(setting);
                Catalog catalog = Installation.builder().catalog()) {
            Format.Writer writer = catalog.extensions(Format.class).stream()
                    .filter(Format.Writer.class::isInstance)
                    .map(Format.Writer.class::cast)
                    .findFirst()
                    .orElseThrow();
            for (Path file : files(content)) {
                tables.computeIfAbsent(
                        content.relativize(file).getName(0).toString().replace(".json", ""),
                        kind -> writer.content(kind, engine.inspector().content(kind)));
            }
        }
        for (Path file : files(content)) {
            Files.delete(file);
        }
        for (Map.Entry<String, String> table : tables.entrySet()) {
            Files.writeString(content.resolve(table.getKey() + ".csv"), table.getValue());
        }
        assertThat(observe(setting)).containsExactlyElementsOf(before);
    }

    @Test
    void aTranslationGoesOutAndComesBackWhole() throws IOException {
        Path lang = copy("wasteland").resolve("lang");
        List<String> before = observe("wasteland");
        assertThat(wayfare.run("texts wasteland --lang ru --csv ru.csv").status())
                .isZero();
        for (Path file : files(lang)) {
            Files.delete(file);
        }
        Files.move(work.resolve("ru.csv"), lang.resolve("ru.csv"));
        assertThat(observe("wasteland")).containsExactlyElementsOf(before);
        assertThat(Files.readString(lang.resolve("ru.csv")))
                .contains("\"towns, lang/", "\"view-web, lang/", ",the engine")
                .doesNotContain("dice-rules");
    }

    @Test
    void aWriterTranslatesAGameAndPlaysIt() throws IOException {
        wayfare.write(
                "mods/inn/mod.json",
                "{\"id\": \"inn\", \"version\": \"1.0.0\", \"setting\": true, \"plugins\": [\"sheets\", \"triggers\"]}");
        wayfare.write("mods/inn/content/triggers.csv", "id,on,do\nbegin,start,open('door')");
        wayfare.write(
                "mods/inn/content/dialogs.csv",
                "id,text,choices.go.text,choices.go.outcome,choices.go.do\ndoor,A door,Go,You leave.,end('out')");
        assertThat(wayfare.run(INN_TO_GERMAN).out()).endsWith("A mod can keep it as lang/de.csv.\n");
        Path file = work.resolve("mods/inn/lang/de.csv");
        Files.writeString(file, Files.readString(file).replace("You leave.,,", "You leave.,Du gehst.,"));
        assertThat(wayfare.run(INN_TO_GERMAN + " --json").json().get("readable").getAsBoolean())
                .isTrue();
        assertThat(wayfare.run("run inn --mods mods --lang de").out()).contains("Du gehst.");
    }

    /** Tags a script, writes its texts out, and fills the sheet in as a translator would. */
    private Path translateAScript() throws IOException {
        wayfare.write("mods/inn/mod.json", """
                {"id": "inn", "version": "1.0.0", "setting": true, "plugins": ["sheets", "yarn", "storylets"]}""");
        wayfare.write("mods/inn/content/door.yarn", """
                title: Door
                heading: At the inn
                on: start
                ---
                <<declare $coins = 3>>
                Keeper: You have {$coins} in your purse.
                Keeper: A bed is [plural value={$coins} one="% coin" other="% coins" /], [b]paid now[/b].
                -> Pay, and say "thanks"
                    Keeper: Sleep well.
                    <<end rested>>
                ===
                """);
        assertThat(wayfare.run("tag mods/inn").status()).isZero();
        assertThat(wayfare.run(INN_TO_GERMAN).status()).isZero();
        Path file = work.resolve("mods/inn/lang/de.csv");
        String sheet = Files.readString(file);
        for (List<String> row : GERMAN) {
            String start = "\n" + row.get(0) + "," + row.get(1) + ",";
            assertThat(sheet).contains(start + ",\"inn, content/door.yarn:");
            sheet = sheet.replace(start, start + row.get(2));
        }
        return Files.writeString(file, sheet);
    }

    @Test
    void aTranslationOfAScriptGoesOutAndComesBackWhole() throws IOException {
        Path file = translateAScript();
        String translated = Files.readString(file);
        assertThat(wayfare.run("check inn --mods mods").out()).isEqualTo("No problems.\n");
        assertThat(wayfare.type("play inn --mods mods --terminal --lang de", "1\n1\nq\n")
                        .out())
                .contains(
                        "Im Gasthof · Wirtin",
                        "Du hast 3 im Beutel.",
                        "Ein Bett kostet 3 Münzen, sofort.",
                        "1. Zahlen, mit \"Danke\"",
                        "Schlaf gut.")
                .doesNotContain("Keeper");

        assertThat(wayfare.run("texts inn --mods mods --lang de --csv again.csv")
                        .status())
                .isZero();
        assertThat(work.resolve("again.csv")).content(StandardCharsets.UTF_8).isEqualTo(translated);
    }

    @Test
    void aTaggedLineThatIsRewordedKeepsItsTranslationAndCheckNamesItsRow() throws IOException {
        Path file = translateAScript();
        Path script = work.resolve("mods/inn/content/door.yarn");
        Files.writeString(script, Files.readString(script).replace("Sleep well.", "Good night."));
        assertThat(wayfare.run("check inn --mods mods --json").problems())
                .singleElement()
                .asString()
                .contains("lang/de.csv", "cell B7", "line:Door.sleep-well", "has changed", "Good night.");
        assertThat(wayfare.run("run inn --mods mods --lang de").out()).contains("Wirtin: Schlaf gut.");
        assertThat(wayfare.run(INN_TO_GERMAN).status()).isZero();
        assertThat(Files.readString(file))
                .contains("line:Door.sleep-well,Good night.,Schlaf gut.,\"inn, content/door.yarn:9\",Sleep well.");
    }

    @Test
    void withoutThePluginTheCommandSaysSoAndTheFileGetsAWarning() throws IOException {
        wayfare.write("mods/inn/mod.json", "{\"id\": \"inn\", \"version\": \"1.0.0\", \"setting\": true}");
        wayfare.write("mods/inn/content/stats.json", "{\"beds\": {\"start\": 3}}");
        assertThat(wayfare.run("content inn stats --mods mods --csv mods/inn/content/stats.csv")
                        .out())
                .contains("Wrote 1 entry", "once inn lists \"sheets\"");
        assertThat(work.resolve("mods/inn/content/stats.csv")).hasContent("\uFEFFid,start\r\nbeds,3");
        assertThat(wayfare.run("check inn --mods mods").err())
                .contains("content/stats.csv: this is not read, since it needs the plugin \"sheets\"");
    }

    @Test
    void aFileThatCannotBeMergedIsLeftAsItIs() throws IOException {
        byte[] legacy = "key,translation\na,Grüße".getBytes(StandardCharsets.ISO_8859_1);
        Files.write(work.resolve("de.csv"), legacy);
        Installation.Result result = wayfare.run("texts starlanes --lang de --csv de.csv");
        assertThat(result.status()).isEqualTo(1);
        assertThat(result.err()).contains("left as it is", "UTF-8");
        assertThat(work.resolve("de.csv")).hasBinaryContent(legacy);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "texts starlanes --csv de.csv",
                "texts starlanes --lang de --csv de.xlsx",
                "content starlanes stats/fuel --csv a.csv",
                "content starlanes stat --csv a.csv"
            })
    void wrongUsageIsRefused(String command) {
        assertThat(wayfare.run(command).status()).isEqualTo(2);
    }
}
