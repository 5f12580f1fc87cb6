package dev.wayfare.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a player has earned, and the games of rooms, through logging in and syncing. */
@Tag("heavy")
class ProfilesIT {
    private static final String PROFILE = "saves/ascent/profile.json";

    @TempDir
    Path work;

    static String profile(int lives, String met) {
        return ("{'wayfare': 'profile', 'format': 1, 'setting': 'ascent', 'mods': [], 'log': [], 'state': {'seed': 0, 'ticks': 0, 'inputs': 0, 'started': false, "
                        + "'stats': {'lives': %d}, 'slices': {'codex/met': {'entries': ['%s']}}, 'streams': {}, 'timers': [], 'dialogs': []}}")
                .formatted(lives, met)
                .replace('\'', '"');
    }

    private Served syncing(Installation wayfare, Served server) throws IOException {
        ProcessBuilder play =
                wayfare.process("play --no-browser --port 0 --home desk --account ann --sync " + server.address());
        play.environment().put("WAYFARE_PASSWORD", Person.PASSWORD);
        return Served.start(play);
    }

    private static void play(Person person, String game) throws InterruptedException {
        try (Client page = person.sit(game)) {
            JsonObject prompt =
                    page.await("\"whole\":true").getAsJsonObject("parts").getAsJsonObject("prompt");
            page.send("{'type': 'answer', 'prompt': 1, 'page': " + prompt.get("page") + ", 'choice': 'begin'}")
                    .await("\"inputs\":1");
        }
    }

    @Test
    void profilesAddUpThroughALoginAndSyncsAndAnOddFileIsToldOfOnThePage() throws Exception {
        Installation wayfare = new Installation(Installation.BUILT, work);
        try (Served server = Served.command(wayfare, "serve --port 0")) {
            Person ann = new Person(server).signUp("ann");
            ann.put(PROFILE, 0, profile(2, "server"));
            ann.put("saves/%D0%BF%D1%83%D1%82%D1%8C/slot-a.json", 0, "{}");
            Person guest = new Person(server);
            String save = profile(3, "guest").replace("\"profile\"", "\"save\"");
            assertThat(guest.send("POST", "/api/saves/import", save).status()).isEqualTo(200);
            guest.logIn("ann");
            assertThat(ann.file(PROFILE).body()).contains("\"lives\":5", "server", "guest");

            wayfare.write("desk/" + PROFILE, profile(4, "desk"));
            wayfare.write("desk/saves/ascent/slot-huge.json", " ".repeat(2 << 20));
            try (Served desk = syncing(wayfare, server)) {
                Served.await("the two are one", () -> ann.file(PROFILE).body().contains("\"lives\":9"));
                Served.await(
                        "the page hears of the refusal",
                        () -> new Person(desk).get("/api/news").body().contains("did not take"));
            }
            assertThat(work.resolve("desk/saves/%D0%BF%D1%83%D1%82%D1%8C/slot-a.json"))
                    .exists();
            String agreed = ann.file(PROFILE).body();
            ann.put(
                    PROFILE,
                    ann.file(PROFILE).headers().firstValue("Revision").orElseThrow(),
                    agreed.replace("\"lives\":9", "\"lives\":10"));
            wayfare.write("desk/" + PROFILE, agreed.replace("\"lives\":9", "\"lives\":11"));
            try (Served desk = syncing(wayfare, server)) {
                Served.await(
                        "each side's lives count once",
                        () -> desk.process().isAlive()
                                && ann.file(PROFILE).body().contains("\"lives\":12"));
            }
            assertThat(ann.file(PROFILE).body()).contains("server", "guest", "desk");
            assertThat(ann.get("/api/files").body()).doesNotContain("profile-before");
        }
    }

    @Test
    void aRoomKeepsItsGameUntilThatIsDeletedAndAPageHearsThatItIsLoggedOut() throws Exception {
        Installation wayfare = new Installation(Installation.BUILT, work);
        try (Served server = Served.command(wayfare, "serve --port 0")) {
            Person ann = new Person(server).signUp("ann");
            String game = ann.newGame("ascent", 1);
            play(ann, game);
            String code = ann.openRoom(game);
            String file = "saves/ascent/auto-" + game + ".json";
            Person.Reply before = ann.file(file);
            assertThat(ann.put(file, before.headers().firstValue("Revision").orElseThrow(), "{\"solo\": true}")
                            .status())
                    .isEqualTo(409);
            assertThat(ann.file(file).body()).contains("\"wayfare\"");

            ProcessBuilder join = wayfare.process("join " + server.address() + " " + code + " --no-browser --port 0")
                    .redirectError(work.resolve("err").toFile());
            try (Served member = Served.start(join)) {
                Served.await(
                        "the member is there",
                        () -> ann.get("/health").json().get("connections").getAsInt() == 1);
                ann.post("/api/saves/delete", "{'setting': 'ascent', 'name': '" + game + "', 'auto': true}");
                assertThat(member.process().waitFor(1, TimeUnit.MINUTES)).isTrue();
            }
            assertThat(work.resolve("err")).content().contains("the room has been closed");
            assertThat(ann.file(file).status()).isEqualTo(404);

            new Person(server)
                    .logIn("ann")
                    .post("/api/account/password", "{'password': '" + Person.PASSWORD + "', 'next': 'another one'}");
            assertThat(ann.post("/api/games?member=yes", "{'setting': 'ascent', 'seed': ''}")
                            .get("error"))
                    .contains("logged out");
        }
    }

    @Test
    void aFirstSyncAsksForThePasswordEvenWhileTheServerIsAway() throws IOException {
        Installation wayfare = new Installation(Installation.BUILT, work);
        try (ServerSocket silent = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            assertThat(wayfare.launch("play --no-browser --port 0 --account ann --sync http://127.0.0.1:"
                                    + silent.getLocalPort())
                            .err())
                    .contains("first sync needs the password");
        }
    }
}
