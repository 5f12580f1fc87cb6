package dev.wayfare.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Coming into a room, finding it again and leaving it. */
class RoomsIT {
    private static Installation wayfare;
    private static Served server;

    private final Person owner = new Person(server);
    private final Person guest = new Person(server);

    @BeforeAll
    static void serve(@TempDir Path work) throws IOException {
        wayfare = new Installation(Installation.BUILT, work);
        server = Served.command(wayfare, "serve --port 0");
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    @Test
    void riftTakesTwoAndALinkDoesForACode() {
        String code = owner.openRoom(owner.newGame("rift", 1));
        assertThat(guest.join(" " + server.address() + "#/join/" + code + " ").status())
                .isEqualTo(200);
        assertThat(new Person(server).join(code).body()).contains("That room is full");
    }

    @Test
    void aMemberFindsTheRoomAgainAndFollowsItToARematchOfTheSameSetting() throws InterruptedException {
        String first = owner.newGame("tavern-dice", 1);
        String code = owner.openRoom(first);
        guest.join(code);
        assertThat(guest.get("/api/rooms").body()).contains(code, "tavern-dice");
        assertThat(owner.get("/api/rooms").body()).doesNotContain(code);

        String rematch = "/api/games/" + first + "/room/rematch";
        String seat = "/api/games/room-" + code;
        owner.post(rematch, "{'game': '" + owner.newGame("ascent", 2) + "'}");
        guest.post(seat + "/room/rematch", "{'game': '" + guest.newGame("tavern-dice", 3) + "'}");
        assertThat(seedIn(code)).isEqualTo(1);
        owner.post(rematch, "{'game': '" + owner.newGame("tavern-dice", 4) + "'}");
        assertThat(seedIn(code)).isEqualTo(4);
    }

    private int seedIn(String code) throws InterruptedException {
        try (Client page = guest.sit("room-" + code)) {
            return Integer.parseInt(page.await("\"seed\"").toString().replaceFirst(".*\"seed\":(\\d+).*", "$1"));
        }
    }

    @Test
    void joinGivesUpASeatAndTheOwnerIsTold() throws Exception {
        String game = owner.newGame("tavern-dice", 1);
        String link = server.address() + "#/join/" + owner.openRoom(game);
        try (Client page = owner.sit(game)) {
            page.await("order");
            Served.command(wayfare, "join " + link + " --no-browser --port 0 --home guest")
                    .close();
            page.await("Player 2 has joined");
            assertThat(wayfare.launch("join " + link + " --leave --home guest").out())
                    .contains("You have left");
            page.await("Player 2 has left");
        }
        assertThat(owner.get("/api/games/" + game + "/room").json().getAsJsonArray("players"))
                .hasSize(1);
        assertThat(wayfare.launch("join " + link + " --leave --home guest").err())
                .contains("no seat");
    }

    @Test
    void aNoteWithNothingToSeeIsRefused() {
        owner.signUp("ann");
        for (String words : List.of("\u200b", " \u2060\u200d ", "\u3164")) {
            assertThat(owner.post("/api/guestbook", "{'words': '" + words + "'}")
                            .status())
                    .isEqualTo(400);
        }
        assertThat(owner.post("/api/guestbook", "{'words': 'a\u200b'}").status())
                .isEqualTo(200);
    }
}
