package dev.wayfare.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.http.WebSocketHandshakeException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** What one person has on a shared server, and that nobody else can reach it. */
@Tag("heavy")
class AccountsIT {
    private static final String SLOT = "saves/wasteland/slot-trip.json";

    @TempDir
    static Path work;

    private static Served server;

    @BeforeAll
    static void serve() throws IOException {
        Installation wayfare = new Installation(Installation.BUILT, work);
        try (Served first = Served.command(wayfare, "serve --port 0")) {
            new Person(first).signUp("keeper");
        }
        server = Served.command(
                wayfare,
                "serve --port 0 --operator Keeper --limit logins=500 --limit requests=9000 --limit notes=25 --limit starts=99 --limit files-each=5");
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    private static Person guest() {
        return new Person(server);
    }

    @Test
    void aGuestsGameComesAlongIntoAnAccountAndOnToAnotherDevice() throws Exception {
        Person phone = guest();
        String game = phone.newGame("ascent", 4);
        try (Client page = phone.sit(game)) {
            page.send("{'type': 'auto', 'mode': 'all'}").await("\"inputs\":1");
        }
        String asGuest = phone.cookie;
        phone.signUp("Анна");

        assertThat(phone.cookie).isNotEqualTo(asGuest);
        try (Client page = guest().logIn("анна").sit(game)) {
            assertThat(page.state().get("inputs").getAsInt()).isPositive();
        }
        Person stale = guest();
        stale.cookie = asGuest;
        assertThat(stale.get("/api/saves").json().getAsJsonArray("saves")).isEmpty();
    }

    @Test
    void namesAndPasswordsAreCheckedAndTheDatabaseHoldsNoSecret() throws IOException {
        Person bea = guest();
        assertThat(bea.get("/api/home").headers().firstValue("Set-Cookie").orElseThrow())
                .contains("HttpOnly", "SameSite=Strict");
        assertThat(bea.get("/api/account").headers().firstValue("Set-Cookie").orElseThrow())
                .as("a guest's cookie, renewed")
                .contains(bea.cookie, "Max-Age");
        assertThat(bea.account("sign-up", "<b>", Person.PASSWORD).get("error")).contains("2 to 24");
        assertThat(bea.account("sign-up", "bea", "short").get("error")).contains("8 to 200");
        bea.signUp("bea");

        assertThat(guest().account("sign-up", " ＢＥＡ ", Person.PASSWORD).status())
                .isEqualTo(409);
        assertThat(guest().account("log-in", "bea", "wrong horse").status()).isEqualTo(401);
        assertThat(guest().account("log-in", "nobody", Person.PASSWORD).status())
                .isEqualTo(401);
        assertThat(Files.readString(work.resolve(".wayfare/server.db-wal"), StandardCharsets.ISO_8859_1))
                .contains("$argon2id$")
                .doesNotContain(Person.PASSWORD, bea.cookie.replace("wayfare=", ""));
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void onlyItsOwnerCanReadTheDatabase() throws IOException {
        for (String file : List.of("server.db", "server.db-wal", "server.db-shm")) {
            assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(work.resolve(".wayfare/" + file))))
                    .isEqualTo("rw-------");
        }
    }

    @Test
    void loggingOutOrANewPasswordEndsLoginsAndTheirSockets() throws Exception {
        Person desk = guest().signUp("cal");
        Person phone = guest().logIn("cal");
        try (Client page = phone.sit(phone.newGame("wasteland", 1))) {
            page.await("whole");
            assertThat(desk.post("/api/account/password", "{'password': 'a guess', 'next': 'another one'}")
                            .status())
                    .isEqualTo(401);
            desk.post("/api/account/password", "{'password': 'correct horse', 'next': 'another one'}");
            assertThat(page.closed).succeedsWithin(Duration.ofSeconds(30));
        }
        assertThat(phone.get("/api/files").status()).isEqualTo(401);
        assertThat(phone.account("log-in", "cal", Person.PASSWORD).status()).isEqualTo(401);
        assertThat(phone.account("log-in", "cal", "another one").status()).isEqualTo(200);

        String copied = desk.cookie;
        desk.post("/api/account/log-out", "{}");
        desk.cookie = copied;
        assertThat(desk.get("/api/files").status()).isEqualTo(401);
        assertThat(phone.get("/api/files").status()).isEqualTo(200);
    }

    @Test
    void deletingAnAccountTakesItsSavesNotesAndRooms() throws Exception {
        Person dan = guest().signUp("dan");
        String game = dan.newGame("wasteland", 1);
        dan.save(game, "trip");
        String code = dan.openRoom(game);
        dan.post("/api/guestbook", "{'words': 'Dan was here'}");

        assertThat(dan.post("/api/account/delete", "{'password': 'a guess'}").status())
                .isEqualTo(401);
        assertThat(dan.post("/api/account/delete", "{'password': 'correct horse'}")
                        .status())
                .isEqualTo(200);

        assertThat(guest().get("/api/guestbook").body()).doesNotContain("Dan was here");
        assertThat(guest().join(code).status()).isEqualTo(404);
        assertThat(guest().signUp("dan").get("/api/files").json().getAsJsonArray("files"))
                .isEmpty();
    }

    @Test
    void aStaleWriteIsRefusedAndBothAreKept() {
        Person eve = guest().signUp("eve");
        String first = eve.put(SLOT, 0, "first").get("revision");
        String second = eve.put(SLOT, first, "second").get("revision");

        Person.Reply stale = eve.put(SLOT, first, "stale");

        assertThat(stale.status()).isEqualTo(409);
        assertThat(stale.get("revision")).isEqualTo(second).isNotEqualTo(first);
        assertThat(eve.file(SLOT).body()).isEqualTo("second");
        assertThat(eve.file(stale.get("keptAs")).body()).isEqualTo("stale");
        assertThat(eve.put(SLOT, first, "second").status())
                .as("a write whose answer was lost")
                .isEqualTo(200);
        assertThat(eve.send("DELETE", "/api/file?name=" + SLOT + "&replaces=" + first, "")
                        .status())
                .isEqualTo(409);
        assertThat(eve.get("/api/files").json().getAsJsonArray("files")).hasSize(2);
    }

    @Test
    void whatIsTooLargeTooManyOrMisnamedIsRefused() {
        Person fay = guest().signUp("fay");
        assertThat(fay.put(SLOT, 0, "x".repeat((1 << 20) + 1)).get("error")).contains("1 MB");
        assertThat(fay.send("POST", "/api/saves/import", "x".repeat((1 << 20) + 1))
                        .get("error"))
                .contains("1 MB");
        assertThat(fay.post("/api/guestbook", "{'words': '" + "x".repeat(70_000) + "'}")
                        .status())
                .isEqualTo(413);
        assertThat(List.of(
                        "saves/../slot-a.json",
                        "saves/a/slot-/../b.json",
                        "replays/a/slot-a.json",
                        "saves/a/slot-%zz.json"))
                .allSatisfy(name -> assertThat(fay.put(name, 0, "x").status()).isEqualTo(400));
        assertThat(fay.put(SLOT, "", "x").get("error")).contains("revision");
        IntStream.range(0, 5)
                .forEach(n -> fay.put("saves/a/slot-" + n + ".json", 0, "x").get("revision"));
        assertThat(fay.put(SLOT, 0, "x").get("error")).contains("5 files");
    }

    @Test
    void aProfileIsKeptEvenIfItsGameFindsNoRoom() throws Exception {
        Person max = guest().signUp("max");
        IntStream.range(0, 4).forEach(n -> max.put("saves/a/slot-" + n + ".json", 0, "x"));
        try (Client page = max.sit(max.newGame("ascent", 4))) {
            page.send("{'type': 'auto', 'mode': 'all'}").await("5 files");
        }
        assertThat(max.get("/api/files").body()).contains("saves/ascent/profile.json");
    }

    @Test
    void noRouteOrSocketReachesAnothersGame() throws Exception {
        Person owner = guest().signUp("gus");
        String game = owner.newGame("wasteland", 1);
        owner.save(game, "trip");
        String code = owner.openRoom(game);
        String revision = owner.file(SLOT).headers().firstValue("Revision").orElseThrow();
        Person other = guest().signUp("hal");
        String named = "{'setting': 'wasteland', 'name': 'trip', 'auto': false}";

        for (String id : List.of(game, "room-" + code)) {
            for (String part : List.of("save", "replay", "line")) {
                assertThat(owner.get("/api/games/" + id + "/" + part).status()).isEqualTo(200);
                assertThat(other.get("/api/games/" + id + "/" + part).status()).isEqualTo(404);
            }
            for (String socket : List.of("socket", "lockstep")) {
                assertThat(other.connect("/games/" + id + "/" + socket).closed.join())
                        .isEqualTo(4404);
            }
            assertThat(other.get("/api/games/" + id + "/room").body()).doesNotContain(code);
            assertThat(other.post("/api/games/" + id + "/room", "{}").status()).isEqualTo(404);
            other.post("/api/games/" + id + "/room/leave", "{}");
        }
        assertThat(other.get("/api/saves").body() + other.get("/api/files").body())
                .doesNotContain("trip");
        assertThat(other.post("/api/saves/open", named).status()).isEqualTo(400);
        assertThat(other.post("/api/saves/delete", named).status()).isEqualTo(400);
        assertThat(other.file(SLOT).status()).isEqualTo(404);
        other.send("DELETE", "/api/file?name=" + SLOT + "&replaces=" + revision, "");
        other.put(SLOT, revision, "mine");

        assertThat(owner.file(SLOT).body()).contains("wasteland");
        assertThat(owner.get("/api/games/" + game + "/room").get("code")).isEqualTo(code);
        assertThat(other.get("/api/home").body()
                        + other.get("/api/mods?setting=wasteland").body())
                .doesNotContain(Installation.BUILT.toString());
    }

    @Test
    void everyRouteAndSocketRefusesAForeignOrigin() {
        Person ida = guest().signUp("ida");
        String game = ida.newGame("wasteland", 1);
        String routes =
                "GET:home GET:mods POST:games GET:saves POST:saves/open POST:saves/import POST:saves/import-line"
                        + " POST:saves/delete GET:games/ID/line GET:games/ID/save GET:games/ID/replay GET:games/ID/room"
                        + " POST:games/ID/room POST:games/ID/room/leave POST:rooms/find POST:rooms/join GET:account"
                        + " POST:account/sign-up POST:account/log-in POST:account/log-out POST:account/password"
                        + " POST:account/delete GET:files GET:file PUT:file DELETE:file GET:guestbook POST:guestbook POST:guestbook/remove";
        for (String route : routes.replace("ID", game).split(" ", -1)) {
            String[] parts = route.split(":", -1);
            assertThat(ida.send(parts[0], "/api/" + parts[1], "{}", "Origin", "http://elsewhere.example")
                            .status())
                    .as(route)
                    .isEqualTo(403);
            assertThat(ida.send(parts[0], "/api/" + parts[1], "{}", "Sec-Fetch-Site", "same-site")
                            .status())
                    .as(route)
                    .isEqualTo(403);
        }
        for (String socket : List.of("socket", "lockstep")) {
            assertThatThrownBy(() ->
                            new Client(server, "/games/" + game + "/" + socket, "http://elsewhere.example", ida.cookie))
                    .hasCauseInstanceOf(WebSocketHandshakeException.class);
        }
        assertThat(ida.get("/api/account").get("name")).isEqualTo("ida");
    }

    @Test
    void theGuestbookIsPagedLimitedAndClearedByAuthorOrOperator() {
        Person joy = guest().signUp("joy");
        assertThat(guest().post("/api/guestbook", "{'words': 'hello'}").status())
                .isEqualTo(401);
        assertThat(joy.post("/api/guestbook", "{'words': '" + "x".repeat(281) + "'}")
                        .get("error"))
                .contains("280");
        IntStream.rangeClosed(1, 25).forEach(n -> joy.post("/api/guestbook", "{'words': 'note " + n + ".'}"));
        assertThat(IntStream.range(0, 9)
                        .map(n ->
                                joy.post("/api/guestbook", "{'words': 'more'}").status()))
                .contains(429);

        Person.Reply newest = guest().get("/api/guestbook");
        assertThat(newest.json().getAsJsonArray("notes")).hasSize(20);
        assertThat(newest.body()).contains("note 25.").doesNotContain("note 1.");
        assertThat(guest().get("/api/guestbook?before=" + newest.get("older")).body())
                .contains("note 1.")
                .doesNotContain("note 25.");

        long id = Long.parseLong(newest.get("older"));
        assertThat(guest().signUp("kit")
                        .post("/api/guestbook/remove", "{'id': " + id + "}")
                        .status())
                .isEqualTo(403);
        assertThat(joy.post("/api/guestbook/remove", "{'id': " + id + "}").status())
                .isEqualTo(200);
        assertThat(guest().logIn("keeper")
                        .post("/api/guestbook/remove", "{'id': " + (id + 1) + "}")
                        .body())
                .contains("note 25.")
                .doesNotContain("\"id\":" + id + ",", "\"id\":" + (id + 1) + ",");
    }

    @Test
    void anOwnerWhoLogsInAsAMemberStaysPlayerOneOfARoomThatNobodyHasPlayedIn() {
        Person owner = guest();
        String game = owner.newGame("rift", 1);
        String code = owner.openRoom(game);
        assertThat(guest().signUp("lea").join(code).get("player")).isEqualTo("2");
        owner.logIn("lea");
        assertThat(guest().join(code).get("player")).isEqualTo("2");
        assertThat(owner.join(code).get("player")).isEqualTo("1");
    }

    @Test
    void aSocketThatIgnoresBeingClosedIsNoLongerHeard() throws Exception {
        Person owner = guest();
        String game = owner.newGame("tavern-dice", 1);
        Person member = guest();
        try (Client page = member.sit(member.join(owner.openRoom(game)).get("id"))) {
            page.state();
            page.deaf = true;
            page.send("{'type': 'mark'}").await("refused");
            owner.post("/api/games/" + game + "/room/leave", "{}");
            page.send("{'type': 'act', 'action': 'sit', 'arguments': {}}");
            try (Client host = owner.sit(game)) {
                assertThat(host.state().get("inputs").getAsInt()).isZero();
            }
        }
    }

    @Test
    void aMemberOfARoomSendsOnlyTheirOwnInputs() throws Exception {
        Person owner = guest();
        String game = owner.newGame("tavern-dice", 1);
        String code = owner.openRoom(game);
        Person member = guest();
        String id = member.post(
                        "/api/rooms/join",
                        "{'player': 3, 'code': ' "
                                + code.toLowerCase(Locale.ROOT).replaceFirst("....", "$0-") + "'}")
                .get("id");
        assertThat(guest().post("/api/rooms/join", "{'player': 3, 'code': '" + code + "'}")
                        .status())
                .isEqualTo(409);
        assertThat(member.get("/api/games/" + id + "/save").status()).isEqualTo(404);

        try (Client page = member.sit(id);
                Client engine = member.connect("/games/" + id + "/lockstep");
                Client host = owner.sit(game)) {
            String sit = "{'type': 'act', 'action': 'sit', 'arguments': {}, 'player': %d}";
            page.send(sit.formatted(2)).await("cannot act for player 2");
            host.send(sit.formatted(3)).await("cannot act for player 3");
            engine.send("{'type': 'input', 'tick': 0, 'input': " + sit.formatted(1) + "}")
                    .await("cannot act for player 1");
            page.send("{'type': 'answer', 'prompt': 1, 'page': 'a', 'choice': 'b', 'player': 1}")
                    .await("cannot act for player 1");
            for (String type : List.of("save", "pace", "auto", "without", "clock", "command")) {
                page.send("{'type': '" + type + "'}").await("Only the player who opened");
            }
            assertThat(host.state().get("inputs").getAsInt()).isZero();
            page.send(sit.formatted(3));
            host.await("\"inputs\":1");

            owner.post("/api/games/" + game + "/room/leave", "{}");
            assertThat(page.closed).succeedsWithin(Duration.ofSeconds(30));
        }
        assertThat(member.sit(id).closed.join()).isEqualTo(4404);
    }
}
