package dev.wayfare.cli;

import static dev.wayfare.cli.AgainstIT.breakages;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code check --against} on an edited copy of each shipped setting, with the default number of games. */
@Tag("heavy")
class ShippedUpdatesIT {
    @TempDir
    Path work;

    private static Path shipped(String setting) {
        return Installation.BUILT.resolve("mods").resolve(setting);
    }

    private EditedMod today(String setting) throws IOException {
        return EditedMod.copy(shipped(setting), work.resolve("today"));
    }

    private Installation.Result check(String setting, Path older, String more) {
        return new Installation(Installation.BUILT, work)
                .run("check " + setting + " --json --mods today --against " + older + more);
    }

    /** The dice have no page. What led to a removed page leads to another instead. */
    @ParameterizedTest
    @CsvSource(textBlock = """
    wasteland,   last_gang,     last_raid, cargo,      260, dialogs/bandits,     bandits-fled,         bandits-parted
    starlanes,   rescues,       tows,      hull,       85,  storylets/traffic,   storylets/derelict,
    ascent,      prep,          readiness, mood,       70,  storylets/childhood, storylets/wet-passenger,
    critters,    searches,      forays,    balls,      7,   dialogs,             dance-over,           badge
    tavern-dice, player_guards, shields,   used_throw, 1,   ,                    ,
    """)
    void aRenamedStatARemovedPageAndALoweredMaxAreFoundAndTheSuggestedLineMendsTheFirst(
            String setting,
            String stat,
            String renamed,
            String limited,
            int max,
            String file,
            String page,
            String instead)
            throws IOException {
        EditedMod today = today(setting)
                .replace("\\b" + stat + "\\b", renamed)
                .json(
                        "content/stats.json",
                        stats -> stats.getAsJsonObject(limited).addProperty("max", max));
        if (page != null) {
            today.json("content/" + file + ".json", pages -> pages.remove(page.substring(page.indexOf('/') + 1)));
        }
        if (instead != null) {
            today.replace("(?<=[\"'])" + page + "(?=[\"'])(?!\":)", instead);
        }
        Installation.Result result = check(setting, shipped(setting), "");
        Map<String, JsonObject> found = breakages(result);
        assertThat(result.status()).isEqualTo(1);
        if (page == null) {
            assertThat(found).containsOnlyKeys("error stat " + stat, "error limit " + limited);
            assertThat(result.json().getAsJsonArray("pages")).isEmpty();
        } else {
            assertThat(found).containsOnlyKeys("error stat " + stat, "error limit " + limited, "error page " + page);
        }

        today.mend(found.get("error stat " + stat));
        assertThat(breakages(check(setting, shipped(setting), " --runs 1")).keySet())
                .noneMatch(name -> name.contains(" stat "));
    }

    /** Rift has no page, and no stat either, so both copies are given some. Its own state is in slices. */
    @Test
    void inRiftStatsThatAreAddedToItAreCheckedAndSoAreItsItems() throws IOException {
        EditedMod older = EditedMod.copy(shipped("rift"), work.resolve("older")).json("content/stats.json", stats -> {
            stats.add("fame", JsonParser.parseString("{start: 3, label: Fame}"));
            stats.add("hours", JsonParser.parseString("{start: 9, max: 9}"));
        });
        EditedMod today = EditedMod.copy(older.root(), work.resolve("today"))
                .replace("\"fame\"", "\"renown\"")
                .replace("(?<=[\".])jelly(?=[\".])", "slime-drop")
                .json("content/stats.json", stats -> stats.add("hours", JsonParser.parseString("{start: 5, max: 5}")));
        Installation.Result result = check("rift", older.root(), " --runs 1");
        Map<String, JsonObject> found = breakages(result);
        assertThat(found).containsOnlyKeys("error stat fame", "error limit hours", "warning entry items/jelly");
        assertThat(found.get("warning entry items/jelly").get("renames").getAsString())
                .contains("\"jelly\": \"slime-drop\"");
        assertThat(result.json().getAsJsonArray("pages")).isEmpty();

        today.mend(found.get("error stat fame"));
        assertThat(breakages(check("rift", older.root(), " --runs 1 --max-steps 50")))
                .containsOnlyKeys("error limit hours");
    }

    @ParameterizedTest
    @ValueSource(strings = {"wasteland", "starlanes", "ascent", "critters", "tavern-dice", "rift", "long-haul"})
    void aCopyThatIsOnlyRewordedBreaksNothing(String setting) throws IOException {
        today(setting)
                .replace("(\"(?:text|title|outcome|label|about)\": \")(?!text\")", "$1Well, ")
                .json("mod.json", mod -> mod.addProperty("version", "1.1.0"));
        // A sheet remembers the words that were translated, and would rightly warn of each.
        Files.deleteIfExists(work.resolve("today/lang/ru.csv"));
        Installation.Result result = check(setting, shipped(setting), "");
        assertThat(result.problems()).isEmpty();
        assertThat(result.json().get("saves").getAsInt()).isGreaterThan(10);
        assertThat(result.status()).isZero();
    }
}
