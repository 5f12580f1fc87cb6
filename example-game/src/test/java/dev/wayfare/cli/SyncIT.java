package dev.wayfare.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A local game that keeps its saves in step with a server. */
@Tag("heavy")
class SyncIT {
    private static final String TRIP = "saves/wasteland/slot-trip.json";

    @TempDir
    Path work;

    private ProcessBuilder play(Served server, String home, String password) {
        ProcessBuilder play = new Installation(Installation.BUILT, work)
                .process("play --no-browser --port 0 --home " + home + " --account Ann --sync " + server.address());
        if (password != null) {
            play.environment().put("WAYFARE_PASSWORD", password);
        }
        return play;
    }

    @Test
    void playGoesOnWhileTheServerIsAwayAndCatchesUpKeepingBothSidesOfAConflict() throws Exception {
        Installation wayfare = new Installation(Installation.BUILT, work);
        Served server = Served.command(wayfare, "serve --port 0");
        Person ann = new Person(server).signUp("ann");
        try (Served first = server) {
            ann.save(ann.newGame("wasteland", 1), "trip");
            assertThat(wayfare.run(play(first, "desk", "a guess"), "").err()).contains("password is wrong");
            try (Served desk = Served.start(play(first, "desk", Person.PASSWORD))) {
                Served.await(
                        "the save has come down",
                        () -> new Person(desk).get("/api/saves").body().contains("trip"));
            }
            ann.save(ann.newGame("wasteland", 2), "trip");
        }
        try (Served desk = Served.start(play(server, "desk", null))) {
            Person local = new Person(desk);
            String game = local.newGame("wasteland", 3);
            local.save(game, "trip");
            local.save(game, "offline");
            String ours = Files.readString(work.resolve("desk").resolve(TRIP));

            try (Served back =
                    Served.command(wayfare, "serve --port " + server.address().getPort())) {
                ann.server = back;
                Served.await(
                        "both sides have caught up",
                        () -> ann.get("/api/files").body().contains("offline")
                                && local.get("/api/saves").body().contains("trip "));
                String copy = ann.get("/api/files")
                        .body()
                        .replaceFirst(".*\"(saves/wasteland/slot-trip\\+\\w+\\.json)\".*", "$1");
                assertThat(ann.file(copy).body()).isEqualTo(ours);
                assertThat(work.resolve("desk").resolve(copy)).hasContent(ours);
                assertThat(ann.file(TRIP)
                                .json()
                                .getAsJsonObject("state")
                                .get("seed")
                                .getAsInt())
                        .isEqualTo(2);

                local.post("/api/saves/delete", "{'setting': 'wasteland', 'name': 'offline', 'auto': false}");
                Served.await(
                        "the deletion has gone up",
                        () -> !ann.get("/api/files").body().contains("offline"));
                assertThat(work.resolve("desk").resolve(TRIP))
                        .hasContent(ann.file(TRIP).body());
            }
        }
    }
}
