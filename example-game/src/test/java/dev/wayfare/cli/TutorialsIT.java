package dev.wayfare.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Follows each tutorial: writes every file that it gives, and runs every command but {@code play}. */
@Tag("heavy")
class TutorialsIT {
    private static final Pattern BLOCK = Pattern.compile("(?s)(?:`([\\w/.-]+)`[^`\n]*:\n\n)?```(\\w*)\n(.*?)```");

    @TempDir
    Path work;

    /** Writes the files that a tutorial gives. */
    static void copyOut(String tutorial, Installation wayfare) throws IOException {
        for (MatchResult block : BLOCK.matcher(
                        Files.readString(Installation.CHECKOUT.resolve("docs/tutorials/" + tutorial)))
                .results()
                .toList()) {
            if (block.group(1) != null) {
                wayfare.write(block.group(1), block.group(3));
            }
        }
    }

    private String follow(String tutorial) throws IOException {
        Installation wayfare = new Installation(Installation.BUILT, work);
        Maven maven = tutorial.equals("embed.md") ? Maven.installed(wayfare) : Maven.bare(wayfare);
        StringBuilder printed = new StringBuilder();
        String folder = "";
        String text = Files.readString(Installation.CHECKOUT.resolve("docs/tutorials/" + tutorial));
        for (MatchResult block : BLOCK.matcher(text).results().toList()) {
            if (!block.group(2).matches("sh|")) {
                assertThat(block.group(1))
                        .as("the name of the file %s", block.group(3))
                        .isNotNull();
                wayfare.write(block.group(1), block.group(3));
            }
            for (String line :
                    block.group(2).equals("sh") ? block.group(3).lines().toList() : List.<String>of()) {
                String[] words = line.split(" ", 2);
                if (words[0].equals("cd")) {
                    folder = Path.of(folder).resolve(words[1]).normalize().toString();
                } else if (!words[1].startsWith("play")) {
                    Installation.Result result = switch (words[0]) {
                        case "mvn" -> maven.run(folder, words[1]);
                        case "mkdir", "cp" -> wayfare.run(program(folder, words[0], words[1]), "");
                        case "java" -> wayfare.run(program(folder, Installation.JAVA + "/bin/java", words[1]), "");
                        default -> wayfare.run(words[1]);
                    };
                    assertThat(result.status()).as("%s: %s", line, result).isZero();
                    assertThat(result.err()).as(line).doesNotContain("warning:", "error:");
                    printed.append(result.out());
                }
            }
        }
        return printed.toString();
    }

    private ProcessBuilder program(String folder, String name, String arguments) {
        ProcessBuilder process =
                new ProcessBuilder(name).directory(work.resolve(folder).toFile());
        process.command().addAll(List.of(arguments.split(" ", -1)));
        return process;
    }

    @Test
    void theCodeInTheJavaGuideIsCodeThatTheBuildRuns() throws IOException {
        String run = (Jar.example("Tolls.java")
                        + Jar.example("Host.java")
                        + Jar.example("Backend.java")
                        + Jar.example("Ticker.java")
                        + Jar.example("Prices.java")
                        + Files.readString(
                                Installation.CHECKOUT.resolve(
                                        "plugins/common/random-events/src/test/java/dev/wayfare/plugins/randomevents/RandomEventsTest.java")))
                .replaceAll("\\s", "");
        assertThat(BLOCK.matcher(Files.readString(Installation.CHECKOUT.resolve("docs/java.md")))
                        .results()
                        .filter(block -> block.group(2).equals("java")))
                .hasSize(6)
                .allSatisfy(block -> assertThat(run).contains(block.group(3).replaceAll("\\s", "")));
    }

    @Test
    void writeAMod() throws IOException {
        assertThat(follow("mod.md"))
                .contains("No problems.")
                .containsPattern("morale +content/values.json:3 +terms.morale.multiply: 0.7");
    }

    @Test
    void writeAJarMod() throws IOException {
        assertThat(follow("jar.md"))
                .contains("Tests run: 2, Failures: 0", "Installed treasure 1.0.0. It plays in wasteland.")
                .contains("You dig up 500 coins.");
        assertThat(work.resolve(".wayfare/logs/wayfare.log"))
                .content()
                .contains("INFO example.TreasureMod: There are 7 towns", "DEBUG example.TreasureMod: The chest is in");
    }

    @Test
    void makeASetting() throws IOException {
        assertThat(follow("setting.md"))
                .contains("No problems.", "Ines: I have not eaten for three days.", "2 files changed.")
                .containsPattern("dark +\\d+[\\s\\S]*relieved +\\d+")
                .contains("Der Mond scheint hell.")
                .containsPattern("Im Fass sind \\d Kannen Öl");
    }

    @Test
    void peopleAndThings() throws IOException {
        assertThat(follow("people.md"))
                .contains("No problems.", "crew.ines.hp", "cast other: c in crew where c.hp > 0")
                .containsPattern("(Ines burns her|Bao burns his|Wren burns their|Old Tom burns his) hand");
    }

    @Test
    void embedIt() throws IOException {
        String printed = follow("embed.md");
        String[] runs = printed.split("The save played on alike: true", -1);
        assertThat(runs).hasSize(4);
        assertThat(runs[0]).contains("Lantern, at dawn", "Days: ").doesNotContain("foragers");
        assertThat(runs[1]).contains("The foragers bring in");
        assertThat(runs[2].substring(runs[2].indexOf("Days: ")))
                .isEqualTo(runs[0].substring(runs[0].indexOf("Days: ")));
        assertThat(runs[2]).contains("Lantern, at dawn");
        assertThat(work.resolve("elsewhere").toFile().list()).containsExactlyInAnyOrder("trip.jar", "trip.json");
    }

    @Test
    void shipAGame() throws IOException {
        assertThat(follow("ship.md")).contains("No problems.", "Exported");
        assertThat(work.resolve("docs/index.html")).content().containsIgnoringCase("<title>lighthouse");
        try (ZipFile zip = new ZipFile(work.resolve("lighthouse.zip").toFile())) {
            assertThat(zip.getInputStream(zip.getEntry("index.html")))
                    .hasBinaryContent(Files.readAllBytes(work.resolve("docs/index.html")));
            assertThat(zip.getInputStream(zip.getEntry("icon.svg")))
                    .hasBinaryContent(Files.readAllBytes(work.resolve("lighthouse/assets/icon.svg")));
        }
    }
}
