package dev.wayfare.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.wayfare.api.Engine;
import dev.wayfare.api.Playback;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each shipped setting as a page on disk. */
class ExportPlayIT extends ExportBrowsing {
    private static final String PICTURES_ARE_LOADED = """
            () => [...document.images].every((image) => image.complete && image.naturalWidth > 0)
                && [...document.querySelectorAll('link[rel=stylesheet]')].every((link) => link.href.startsWith('blob:') && link.sheet)""";

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            long-haul   | .dialog img      | .dialog .choice then .dialog .buttons button
            wasteland   | .map .traveller  | [data-place=junction]
            starlanes   | .map .traveller  | .dialog .choice[aria-disabled=false]
            ascent      | .scene:visible   | .dialog .choice[aria-disabled=false]
            critters    | .meadow canvas   | .meadow[data-busy=false] [data-action=feed]
            rift        | .brawl > canvas  | [data-key='enter/mosswood']
            tavern-dice | .tavern canvas   | .tavern[data-phase=aiming] .go
            """)
    void itIsPlayedWithItsOwnDrawingAndItsSavesCrossBothWays(String setting, String drawing, String move)
            throws IOException {
        openFromDisk(new Exports(work).write(setting, "page", "--seed-box"));
        assertThat(game.evaluate("wayfare.offThread")).isEqualTo(true);
        assertThat(game.locator(".setting").count()).isEqualTo(1);
        game.fill("[name=seed]", "3");
        newGame();
        game.waitForSelector(drawing);
        game.waitForFunction(PICTURES_ARE_LOADED);

        for (String step : move.split(" then ", -1)) {
            game.locator(step).first().click();
        }
        game.waitForSelector(".game:not([data-inputs='0'])");
        try (Engine engine = Installation.builder().setting(setting).build()) {
            Path played = download("replay");
            assertThat(read(played).getAsJsonArray("inputs").asList())
                    .anyMatch(input -> !input.getAsJsonObject().has("clock"));
            assertThat(engine.replay(played, any -> {}).problems()).isEmpty();

            crossBothWays(engine);
        }
    }

    /** Some games run on once they are imported, so the page's replay says which states it has been through. */
    private void crossBothWays(Engine engine) throws IOException {
        Path ours = work.resolve("jvm.json");
        wayfare.run("run " + engine.setting().id() + " --seed 5 --max-steps 12 --save jvm.json");
        game.click(".logo");
        game.setInputFiles(".saves input[type=file]", ours);
        game.waitForSelector(".seed:text-is('Seed 5')");

        Path theirs = download("save");
        Path replay = download("replay");
        assertThat(read(replay).getAsJsonObject("start").get("state"))
                .isNotNull()
                .isEqualTo(read(ours).get("state"));
        List<String> hashes = new ArrayList<>(List.of(engine.load(ours).hash()));
        Playback playback = engine.replay(replay, step -> hashes.add(step.hash()));
        assertThat(playback.problems()).isEmpty();
        assertThat(engine.load(theirs).notices()).isEmpty();
        assertThat(engine.load(theirs).hash()).isIn(hashes);
    }

    private static JsonObject read(Path file) throws IOException {
        return JsonParser.parseString(Files.readString(file)).getAsJsonObject();
    }
}
