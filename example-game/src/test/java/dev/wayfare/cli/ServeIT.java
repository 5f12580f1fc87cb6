package dev.wayfare.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A shared server as its operator sees it: limits, faults, crashes and the database. */
@Tag("heavy")
class ServeIT {
    @TempDir
    Path work;

    private Installation wayfare() {
        return new Installation(Installation.BUILT, work);
    }

    private Served serve(String options) throws IOException {
        return Served.command(wayfare(), "serve --port 0 " + options);
    }

    @Test
    void eachCapGivesARefusalThatNamesIt() throws Exception {
        String limits =
                " games=2 games-each=1 connections=3 connections-each=2 messages=5 logins=2 codes=2 starts=6 requests=60";
        try (Served server = serve(limits.replace(" ", " --limit "))) {
            Person ann = new Person(server);
            Person bob = new Person(server);
            String game = ann.newGame("wasteland", 1);
            String other = bob.newGame("wasteland", 1);
            try (Client first = ann.sit(game);
                    Client second = ann.sit(game);
                    Client third = bob.sit(other)) {
                for (Client page : List.of(first, second, third)) {
                    page.await("whole");
                }
                ann.sit(game).await("You have 2 pages open");
                bob.sit(other).await("The server has 3 connections");
                String wish = "{'setting': 'wasteland', 'seed': ''}";
                assertThat(ann.post("/api/games", wish).get("error")).contains("You have 1 games open");
                assertThat(new Person(server).post("/api/games", wish).get("error"))
                        .contains("running 2 games");
                assertThat(errors(6, () -> ann.post("/api/games", wish))).contains("6 a minute");
                first.send("{'type': 'tick'}").await("keeps its own time");
                IntStream.range(0, 30).forEach(n -> first.send("{'type': 'here', 'visible': true}"));
                first.await("5 a second");
                assertThat(third.send("x".repeat(65 * 1024)).closed.join()).isIn(1009, 1006, -1);
            }
            assertThat(errors(4, () -> ann.account("log-in", "bob", "a guess"))).contains("Too many attempts");
            assertThat(errors(4, () -> ann.join("22222222"))).contains("No room", "Too many wrong codes");
            assertThat(errors(90, () -> ann.get("/api/account"))).contains("60 a minute");
            assertThat(ann.get("/health").get("status")).isEqualTo("ok");
        }
    }

    private static String errors(int times, Supplier<Person.Reply> request) {
        return Stream.generate(request).limit(times).map(Person.Reply::body).collect(Collectors.joining());
    }

    @Test
    void anIdleGameIsUnloadedAndNeitherAFaultNorADeafClientTouchesAnother() throws Exception {
        wayfare()
                .write(
                        "mods/fuse/mod.json",
                        "{\"id\": \"fuse\", \"version\": \"1.0.0\", \"requires\": {\"ascent\": \"*\"}}");
        wayfare()
                .write(
                        "mods/fuse/content/triggers.json",
                        "{\"fuse\": {\"on\": \"input\", \"do\": [\"stones = 1 / (age - age)\"]}}");
        try (Served server = serve("--mods mods --limit idle-seconds=1 --limit messages=100000")) {
            Person ann = new Person(server);
            String game = ann.newGame("wasteland", 1);
            try (Client page = ann.sit(game);
                    Client deaf = ann.sit(game);
                    Client doomed = ann.sit(ann.newGame("ascent", 1))) {
                doomed.send("{'type': 'auto', 'mode': 'all'}").await("faulted");
                deaf.deaf = true;
                // Each of these has the whole state sent again, which is more than the line can hold.
                for (int i = 0; i < 60; i++) {
                    IntStream.range(0, 40).forEach(n -> deaf.send("{'type': 'language', 'code': 'en'}"));
                    assertThat(page.state().get("status").getAsString()).isNotEqualTo("faulted");
                }
                page.send("{'type': 'auto', 'mode': 'all'}").await("\"inputs\":1");
            }
            Served.await(
                    "no game is loaded",
                    () -> ann.get("/health").json().get("games").getAsInt() == 0);
            try (Client page = ann.sit(game)) {
                assertThat(page.state().get("inputs").getAsInt()).isPositive();
            }
        }
    }

    @Test
    void behindAProxyTheCookieIsSecureAndRatesCountTheForwardedAddress() throws Exception {
        try (Served server = serve("--url https://Play.example:443/ --limit requests=1")) {
            assertThat(proxied(server, "play.example", "https://play.example", "192.0.2.1"))
                    .contains(" 200 ", "; Secure");
            assertThat(proxied(server, "play.example", "https://play.example", "192.0.2.7, 192.0.2.1"))
                    .contains(" 429 ");
            assertThat(proxied(server, "play.example", "https://play.example", "192.0.2.2"))
                    .contains(" 200 ");
            assertThat(proxied(server, "play.example", "http://play.example", "192.0.2.3"))
                    .contains(" 403 ");
            assertThat(proxied(server, "other.example", "https://other.example", "192.0.2.4"))
                    .contains(" 403 ");
        }
    }

    private static String proxied(Served server, String host, String origin, String sender) throws IOException {
        try (Socket socket =
                new Socket(server.address().getHost(), server.address().getPort())) {
            String request =
                    "GET /api/account HTTP/1.1\nHost: %s\nOrigin: %s\nX-Forwarded-For: %s\nConnection: close\n\n";
            socket.getOutputStream()
                    .write(request.formatted(host, origin, sender)
                            .replace("\n", "\r\n")
                            .getBytes(StandardCharsets.UTF_8));
            return new String(socket.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        }
    }

    @Test
    void aDatabaseThatIsNotOursOrIsNewerIsLeftAlone() throws IOException {
        Path database = work.resolve("my games?.db");
        ProcessBuilder serve = wayfare().process("serve --port 0 --operator nobody --db");
        serve.command().add(database.toString());
        assertThat(wayfare().run(serve, "").err()).contains("no account is named \"nobody\"");
        // With the log beside it gone, what is left is the first page alone. The version is at byte 60 of that.
        byte[] newer = Files.readAllBytes(database);
        newer[63] = 9;
        for (byte[] bytes : List.of(newer, "shopping list".repeat(50).getBytes(StandardCharsets.UTF_8))) {
            Files.write(work.resolve("other.db"), bytes);
            Installation.Result refused = wayfare().run("serve --port 0 --db other.db");
            assertThat(refused.status()).isEqualTo(1);
            assertThat(refused.err()).containsAnyOf("version 9, from a newer Wayfare", "not a database");
            assertThat(work.resolve("other.db")).hasBinaryContent(bytes);
        }
        assertThat(wayfare().run("serve --limit gams=3").err()).contains("no limit is named \"gams\"", "games-each");
    }

    /** The script kill-the-server runs this with more rounds. */
    @Test
    void noAcknowledgedSaveIsLostWhenTheServerIsKilled() throws Exception {
        int rounds = Integer.getInteger("kills", 3);
        Random random = new Random(11);
        String file = "saves/wasteland/slot-file.json";
        String padding = "x".repeat(200_000);
        Person ann = new Person(null);
        AtomicLong uploaded = new AtomicLong();
        Set<String> saved = ConcurrentHashMap.newKeySet();
        long named = 0;
        for (int round = 0; round <= rounds; round++) {
            try (Served server = serve(
                    "--limit requests=9999999 --limit messages=99999 --limit files-each=99999 --limit megabytes-each=2000")) {
                ann.server = server;
                if (round == 0) {
                    ann.signUp("ann").put(file, 0, "0" + padding);
                }
                Person.Reply found = ann.file(file);
                assertThat(found.body()).endsWith(padding);
                assertThat(Long.parseLong(found.body().replace(padding, "")) - uploaded.get())
                        .isBetween(0L, 1L);
                uploaded.set(Long.parseLong(found.body().replace(padding, "")));
                for (String name : saved) {
                    assertThat(ann.file("saves/wasteland/slot-" + name + ".json")
                                    .json()
                                    .get("setting")
                                    .getAsString())
                            .isEqualTo("wasteland");
                }
                named += saved.size();
                saved.clear();
                if (round < rounds) {
                    Client page = ann.sit(ann.newGame("wasteland", round));
                    CompletableFuture<Void> uploads = CompletableFuture.runAsync(
                            () -> {
                                for (String revision = found.headers()
                                                .firstValue("Revision")
                                                .orElseThrow();
                                        ;
                                        uploaded.incrementAndGet()) {
                                    revision = ann.put(file, revision, (uploaded.get() + 1) + padding)
                                            .get("revision");
                                }
                            },
                            job -> new Thread(job).start());
                    for (int n = 5 + random.nextInt(20); n > 0; n--) {
                        String name = round + "-" + n;
                        page.send("{'type': 'save', 'name': '" + name + "', 'replace': false}")
                                .await("Saved: " + name);
                        saved.add(name);
                    }
                    server.process().destroyForcibly();
                    assertThat(uploads)
                            .failsWithin(Duration.ofSeconds(30))
                            .withThrowableThat()
                            .withCauseInstanceOf(IOException.class);
                }
            }
        }
        assertThat(uploaded.get()).isPositive();
        System.out.printf(
                "%d kills: all %d uploads and %d named saves that were acknowledged are there%n",
                rounds, uploaded.get(), named);
    }
}
