package dev.wayfare.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What the server accepts and refuses, tried on a server that this test starts on the loopback address. */
class WebServerIT {
    private static final String TRAVEL = "{'type': 'act', 'action': 'travel', 'arguments': {'town': 'cinder-wells'}}";

    @TempDir
    static Path work;

    private static Installation wayfare;
    private static Served server;

    @BeforeAll
    static void start() throws IOException {
        wayfare = new Installation(Installation.BUILT, work);
        wayfare.write(
                "more/calm/mod.json",
                "{\"id\": \"calm\", \"version\": \"1.0.0\", \"requires\": {\"wasteland\": \"*\"}}");
        wayfare.write("more/calm/content/values.json", "{\"shop_rate\": 0, \"bandit_rate\": 0}");
        wayfare.write("more/calm/assets/evil.js", "alert(1)");
        server = Served.start(wayfare, "--port 0 --mods more");
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    /** Sends a request exactly as written, which an HTTP library would not. */
    private static String get(String path, String headers) throws IOException {
        try (Socket socket =
                new Socket(InetAddress.getLoopbackAddress(), server.address().getPort())) {
            String host = headers.startsWith("Host")
                    ? ""
                    : "Host: " + server.address().getAuthority() + "\r\n";
            String request = "GET " + path + " HTTP/1.1\r\n" + host + "Connection: close\r\n" + headers + "\r\n";
            socket.getOutputStream().write(request.getBytes(StandardCharsets.UTF_8));
            return new String(socket.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        }
    }

    @Test
    void thePageComesWithAStrictPolicyAndPicturesAreInert() throws IOException {
        assertThat(server.address().getHost()).isEqualTo("127.0.0.1");
        assertThat(get("/", ""))
                .startsWith("HTTP/1.1 200")
                .contains("default-src 'none'; script-src 'self'")
                .doesNotContain("unsafe");
        assertThat(get("/assets/wasteland/map.svg", "")).contains("image/svg+xml", "sandbox", "nosniff", "<svg");
    }

    @Test
    void aForeignHostOrOriginIsRefused() throws Exception {
        assertThat(get("/api/home", "Host: other.example:" + server.address().getPort() + "\r\n"))
                .startsWith("HTTP/1.1 403");
        assertThat(get("/api/home", "Origin: http://other.example\r\n")).startsWith("HTTP/1.1 403");
        assertThat(get("/api/home", "Origin: null\r\n")).startsWith("HTTP/1.1 403");
        String game = Client.newGame(server, "wasteland", 1);
        assertThatThrownBy(() -> new Client(server, game, "http://other.example").close())
                .hasCauseInstanceOf(java.net.http.WebSocketHandshakeException.class);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "/assets/wasteland/../mod.json",
                "/assets/wasteland/..%2fmod.json",
                "/assets/wasteland/%2e%2e/content/stats.json",
                "/assets/wasteland/evil.js",
                "/assets/nothing/map.svg",
                "/app/../lang/en.json",
                "/app/%2e%2e/META-INF/MANIFEST.MF"
            })
    void nothingOutsideTheAssetsIsServed(String path) throws IOException {
        assertThat(get(path, "")).matches("(?s)HTTP/1.1 40[04].*");
    }

    @Test
    void aBadRequestForAGameIsRefusedWithAReason() throws Exception {
        for (Map.Entry<String, String> wrong : Map.of(
                        "{", "not JSON",
                        "{\"setting\": \"wastland\", \"seed\": \"\"}", "Did you mean",
                        "{\"setting\": \"wasteland\", \"seed\": \"9007199254740992\"}", "A seed is")
                .entrySet()) {
            assertThat(Client.post(server, "/api/games", wrong.getKey()))
                    .matches(response ->
                            response.statusCode() == 400 && response.body().contains(wrong.getValue()));
        }
    }

    @Test
    void malformedStaleAndOversizedMessagesAreRefusedAndTheGameGoesOn() throws Exception {
        String game = Client.newGame(server, "wasteland", 1);
        try (Client client = new Client(server, game)) {
            for (String junk : List.of(
                    "",
                    "[]",
                    "{'type': 'act'}",
                    "{'type': 'pace', 'paused': 1}",
                    "[".repeat(60_000),
                    "{'type': 'pace', 'paused': false, 'speed': 1e9}",
                    "{'type': 'act', 'action': [null], 'arguments': {}}")) {
                client.send(junk).await("not understood");
            }
            client.send("{'type': 'pace', 'paused': false, 'speed': 16}")
                    .send(TRAVEL)
                    .await("\"page\":\"town\"");
            client.send("{'type': 'answer', 'prompt': 1, 'page': 'town', 'choice': 'continue'}")
                    .await("earlier dialog");
            client.send("'" + "x".repeat(65 * 1024) + "'");
            assertThat(client.closed.get(30, TimeUnit.SECONDS)).isIn(1009, -1);
        }
        try (Client client = new Client(server, game)) {
            client.send("{'type': 'answer', 'prompt': 2, 'page': 'town', 'choice': 'continue'}")
                    .await("\"idle\"");
        }
    }

    @Test
    void anAbsentPlayersCaravanWaits() throws Exception {
        String game = Client.newGame(server, "wasteland", 1);
        long ticks;
        try (Client client = new Client(server, game)) {
            client.send(TRAVEL).await("\"running\"");
            ticks = client.send("{'type': 'here', 'visible': false}")
                    .state()
                    .get("ticks")
                    .getAsLong();
            Thread.sleep(300);
            assertThat(client.state().get("ticks").getAsLong()).isEqualTo(ticks);
        }
        Thread.sleep(300);
        try (Client client = new Client(server, game)) {
            JsonObject state =
                    client.await("\"whole\":true").getAsJsonObject("parts").getAsJsonObject("state");
            assertThat(state.get("ticks").getAsLong()).isEqualTo(ticks);
            client.await("\"ticks\"");
        }
    }

    @Test
    void aMovingMarkerIsSentWithoutItsMap() throws Exception {
        try (Client client = new Client(server, Client.newGame(server, "wasteland", 1))) {
            client.send(TRAVEL).await("\"running\"");
            JsonObject frame = client.await("[\"panel:map\",\"travellers\",0,\"at\"");
            assertThat(frame.getAsJsonObject("parts").keySet()).doesNotContain("panel:map");
            assertThat(frame.toString()).doesNotContain("Last Ferry");
        }
    }

    @Test
    void continuingOpensTheAutosaveAsItIsNowEvenIfItWasPlayedOnElsewhere() throws Exception {
        String game = Client.newGame(server, "wasteland", 1);
        try (Client client = new Client(server, game)) {
            client.send("{'type': 'pace', 'paused': false, 'speed': 16}")
                    .send(TRAVEL)
                    .await("\"page\":\"town\"");
        }
        String file = ".wayfare/saves/wasteland/auto-" + game + ".json";
        wayfare.run("run wasteland --mods more --max-ticks 400 --load " + file + " --save " + file);
        String opened = Client.post(
                        server,
                        "/api/saves/open",
                        "{\"setting\": \"wasteland\", \"auto\": true, \"name\": \"" + game + "\"}")
                .body();
        try (Client client = new Client(
                server,
                JsonParser.parseString(opened).getAsJsonObject().get("id").getAsString())) {
            JsonObject state =
                    client.await("\"whole\":true").getAsJsonObject("parts").getAsJsonObject("state");
            assertThat(state.get("ticks").getAsLong()).isEqualTo(400);
        }
    }

    @Test
    void aPortInUseIsNamedOrElseTheNextIsTaken() throws IOException {
        Installation.Result taken =
                wayfare.run("play --no-browser --port " + server.address().getPort());
        assertThat(taken.status()).isEqualTo(1);
        assertThat(taken.err())
                .contains("port " + server.address().getPort(), "in use")
                .hasLineCount(1);
        try (Served first = Served.start(wayfare, "");
                Served second = Served.start(wayfare, "")) {
            assertThat(second.address().getPort()).isGreaterThan(first.address().getPort());
        }
    }

    @Test
    void withoutItsJarTheTerminalTakesOver() throws IOException {
        Installation copy = wayfare.copy();
        Files.delete(copy.root().resolve("plugins/view-web.jar"));
        assertThat(copy.run("play wasteland --seed 1 --lang ru").out()).contains("В путь", "Горелые Ключи");
    }
}
