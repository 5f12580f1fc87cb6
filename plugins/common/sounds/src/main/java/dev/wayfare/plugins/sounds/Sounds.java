package dev.wayfare.plugins.sounds;

import dev.wayfare.api.Backdrop;
import dev.wayfare.api.Condition;
import dev.wayfare.api.Data;
import dev.wayfare.api.Field;
import dev.wayfare.api.GamePlugin;
import dev.wayfare.api.Panel;
import dev.wayfare.api.Setup;
import dev.wayfare.api.WorldView;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.pf4j.Extension;

/** Gives a cue for each {@code sound(file)}, and names the music of the moment in a panel. It has no state. */
@Extension
public final class Sounds implements GamePlugin {
    record Sound(@Field(refers = Field.ASSETS) String file) {}

    record Music(
            Condition when, @Field(refers = Field.ASSETS) String file) implements Backdrop {}

    private static final Panel NOTHING = new Panel.Cards(null, List.of());
    private static final Data SILENCE = Data.EMPTY.with("offstage", true);

    @Override
    public void init(Setup setup) {
        // An add-on can bring this plugin into a setting whose own jars have these names.
        if (setup.isFree("calls/sound")) {
            setup.verb("sound", Sound.class, (world, sound) -> world.cue("sound", Data.of(sound)));
        }
        Map<String, Music> music = setup.isFree("kinds/music") ? setup.content("music", Music.class) : Map.of();
        setup.panel(
                "sounds-music", view -> Optional.of(new Panel.Custom("sounds/main.js", playing(music, view), NOTHING)));
    }

    private static Data playing(Map<String, Music> music, WorldView view) {
        return music.values().stream()
                .filter(entry -> entry.when().holds(view))
                .findFirst()
                .map(entry -> SILENCE.with("music", entry.file()))
                .orElse(SILENCE);
    }
}
