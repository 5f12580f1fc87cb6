package dev.wayfare.plugins.web.session;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wayfare.api.Catalog;
import dev.wayfare.api.FrontEnd;
import dev.wayfare.api.Saves;
import dev.wayfare.core.Wayfare;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A page's whole conversation with a game, on one thread and with no server. */
class OpenGameTest implements Channel {
    private final List<String> sent = new ArrayList<>();

    @Override
    public void send(String json) {
        sent.add(json);
    }

    @Override
    public boolean isClogged() {
        return false;
    }

    @Override
    public boolean isAlive() {
        return true;
    }

    @Override
    public void hangUp() {
        throw new AssertionError("the page was sent away");
    }

    @Test
    void itKeepsThePaceSendsFramesAndSaves(@TempDir Path home) throws IOException {
        Path mod = Files.createDirectory(home.resolve("tiny"));
        Files.writeString(
                mod.resolve("mod.json"),
                "{\"id\": \"tiny\", \"version\": \"1\", \"setting\": true, \"ticksPerSecond\": 10}");
        try (Catalog catalog = Wayfare.builder().mods(mod).catalog()) {
            Saves saves = catalog.saves(home);
            FrontEnd.Launch launch = new FrontEnd.Launch(
                    catalog, null, null, null, Locale.ENGLISH, home, Map.of(), game -> Optional.empty());
            OpenGame game = new OpenGame(launch, saves.start(catalog.load("tiny"), 1), null);
            Viewer page = new PageViewer(
                    new Viewer.Place(game, new Viewer.Rights(List.of(1), true, true), this, Locale.ENGLISH));
            game.join(page);
            game.show();
            page.receive("{\"type\": \"pace\", \"paused\": false, \"speed\": 2}");
            game.beat(0.2, 0);
            page.receive("{\"type\": \"here\", \"visible\": false}");
            game.beat(0.2, 0);
            assertThat(sent)
                    .satisfiesExactly(
                            first -> assertThat(first).contains("\"whole\":true", "\"ticks\":0"),
                            faster -> assertThat(faster).contains("\"speed\":2"),
                            later -> assertThat(later).contains("\"whole\":false", "\"ticks\":4"));

            page.receive("{\"type\": \"save\", \"name\": \"trip\", \"replace\": false}");
            SaveList list = new SaveList(saves, "tiny"::equals, catalog::load);
            Saves.Slot slot = list.find(new SaveList.Named("tiny", "trip", false));
            assertThat(saves.resume(game.engine(), slot).game().view().ticks()).isEqualTo(4);
        }
    }
}
