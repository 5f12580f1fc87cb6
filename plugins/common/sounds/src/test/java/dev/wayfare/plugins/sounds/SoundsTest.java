package dev.wayfare.plugins.sounds;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wayfare.api.Cue;
import dev.wayfare.api.Data;
import dev.wayfare.api.Effect;
import dev.wayfare.api.Game;
import dev.wayfare.api.Panel;
import dev.wayfare.api.Problem;
import dev.wayfare.lab.Rig;
import dev.wayfare.lab.Trial;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

class SoundsTest {
    private static final String MUSIC =
            "{'fight': {'when': 'danger > 1', 'file': 'fight.mp3'}, 'calm': {'when': 'danger > 0', 'file': 'calm.wav'}}";

    record Rules(Effect each) {}

    /** A setting that runs an effect in each tick. */
    private static Rig rig(String effect, String... more) {
        List<String> plugins = new ArrayList<>(List.of("sounds", "ticker"));
        plugins.addAll(List.of(more));
        return Rig.plugins(plugins.toArray(String[]::new))
                .with(builder -> builder.plugin("ticker", setup -> {
                    Rules rules = setup.rules(Rules.class);
                    setup.on("tick", (world, event) -> rules.each().run(world, Data.EMPTY));
                }))
                .content("rules", "{'ticker': {'each': ['" + effect + "']}}")
                .content("stats", "{'danger': {'start': 0}}")
                .file("assets/door.ogg", "")
                .file("assets/fight.mp3", "")
                .file("assets/calm.wav", "");
    }

    private static Panel.Custom panel(Game game) {
        return (Panel.Custom) requireNonNull(game.panels(1).get("sounds-music"));
    }

    private static @Nullable Object music(Game game) {
        return panel(game).data().get("music");
    }

    @Test
    void aSoundIsACueOfItsOwnStep() {
        try (Rig rig = rig("sound(`door.ogg`)")) {
            Trial trial = rig.start(1);
            assertThat(trial.game().tick().cues())
                    .containsExactly(new Cue("sound", Data.EMPTY.with("file", "door.ogg")));
            assertThat(trial.set("danger", 1).game().cues()).isEmpty();
        }
    }

    @Test
    void anAuditDoesNotExpectMusicToComeUp() {
        try (Rig rig = rig("danger = 1").content("music", MUSIC)) {
            assertThat(rig.engine().inspector().ids("music")).hasSize(2);
            assertThat(rig.engine().inspector().entries()).noneMatch(entry -> entry.startsWith("music/"));
        }
    }

    @Test
    void theFirstMusicThatHoldsPlaysAndWithNoneThereIsSilence() {
        try (Rig rig = rig("danger += 1").content("music", MUSIC)) {
            Trial trial = rig.start(1);
            assertThat(music(trial.game())).isNull();
            assertThat(music(trial.tick(1).game())).isEqualTo("calm.wav");
            assertThat(music(trial.tick(1).game())).isEqualTo("fight.mp3");
            assertThat(panel(trial.game()).plain()).isEqualTo(new Panel.Cards(null, List.of()));
            rig.checkContract(1, 20);
        }
    }

    @Test
    void aLoadedGameHasItsMusic() throws IOException {
        try (Rig rig = rig("danger += 1").content("music", MUSIC)) {
            Game game = rig.start(1).tick(2).game();
            ByteArrayOutputStream save = new ByteArrayOutputStream();
            game.save(save);
            assertThat(save.toString(UTF_8)).doesNotContain("fight.mp3");
            assertThat(music(game.engine().load(new ByteArrayInputStream(save.toByteArray()))))
                    .isEqualTo("fight.mp3");
        }
    }

    @Test
    void neitherChangesTheHash() {
        try (Rig loud = rig("sound(`door.ogg`)").content("music", "{'calm': {'file': 'calm.wav'}}");
                Rig quiet = rig("danger += 0")) {
            Game game = loud.start(1).tick(3).game();
            assertThat(music(game)).isEqualTo("calm.wav");
            assertThat(game.hash()).isEqualTo(quiet.start(1).tick(3).game().hash());
        }
    }

    @Test
    void aMissingFileIsAWarningThatSaysWhereAndSuggestsAnother() {
        try (Rig rig = rig("sound(`dor.ogg`)").content("music", "{'calm': {'file': 'clam.wav'}}")) {
            assertThat(rig.engine().problems())
                    .map(Problem::toString)
                    .satisfiesExactlyInAnyOrder(
                            said -> assertThat(said).contains("content/rules.json:1:", "Did you mean \"door.ogg\"?"),
                            said -> assertThat(said).contains("content/music.json:1:", "Did you mean \"calm.wav\"?"));
        }
    }

    @Test
    void aModThatHasTheNamesKeepsThem() {
        record Depth(double fathoms) {}
        record Song(int verses) {}
        try (Rig rig = rig("sound(5)", "old")
                .with(builder -> builder.plugin("old", setup -> {
                    setup.verb("sound", Depth.class, (world, depth) -> world.cue("depth", Data.of(depth)));
                    assertThat(setup.content("music", Song.class)).containsEntry("shanty", new Song(3));
                }))
                .content("music", "{'shanty': {'verses': 3}}")) {
            Game game = rig.start(1).tick(1).game();
            assertThat(game.engine().problems()).isEmpty();
            assertThat(game.cues()).map(Cue::kind).containsExactly("depth");
            assertThat(music(game)).isNull();
        }
    }
}
