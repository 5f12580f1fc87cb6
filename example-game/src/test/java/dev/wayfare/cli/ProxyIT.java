package dev.wayfare.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.ConnectException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.WebSocketHandshakeException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyStore;
import java.util.Base64;
import java.util.List;
import javax.net.ssl.SNIHostName;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLParameters;
import javax.net.ssl.SSLSocket;
import javax.net.ssl.TrustManagerFactory;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** A shared server behind Caddy, which is configured as {@code docs/server.md} says. */
@Tag("heavy")
class ProxyIT {
    /** With a certificate that it is given, Caddy asks no authority for one, and makes no root of its own. */
    private static final String OFFLINE = """
            {
                admin off
                auto_https off
                ocsp_stapling off
                servers {
                    protocols h1 h2
                }
            }
            """;

    @TempDir
    static Path keys;

    private static Path caddy;

    /** Trusts the proxy's certificate and no other. */
    private static SSLContext tls;

    @TempDir
    Path work;

    private Served server;
    private Served proxy;

    @BeforeAll
    static void makeACertificate() throws Exception {
        caddy = Tools.require("caddy");
        String password = "no-secret";
        String options = "-genkeypair -alias proxy -keyalg EC -dname CN=localhost -ext SAN=dns:localhost"
                + " -keystore proxy.p12 -storepass " + password;
        ProcessBuilder keytool =
                new ProcessBuilder(Installation.JAVA.resolve("bin/keytool").toString()).directory(keys.toFile());
        keytool.command().addAll(List.of(options.split(" ", -1)));
        Installation.Result made = new Installation(Installation.BUILT, keys).run(keytool, "");
        assertThat(made.status()).as("keytool: %s", made).isZero();

        KeyStore store = KeyStore.getInstance(keys.resolve("proxy.p12").toFile(), password.toCharArray());
        writePem("certificate.pem", "CERTIFICATE", store.getCertificate("proxy").getEncoded());
        writePem(
                "key.pem",
                "PRIVATE KEY",
                store.getKey("proxy", password.toCharArray()).getEncoded());
        TrustManagerFactory trust = TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
        trust.init(store);
        tls = SSLContext.getInstance("TLS");
        tls.init(null, trust.getTrustManagers(), null);
    }

    private static void writePem(String file, String kind, byte[] bytes) throws IOException {
        String text = Base64.getMimeEncoder().encodeToString(bytes);
        Files.writeString(
                keys.resolve(file), "-----BEGIN " + kind + "-----\n" + text + "\n-----END " + kind + "-----\n");
    }

    /** The manual's site block, with our two addresses and our certificate, on the loopback address alone. */
    private String site(URI address) throws IOException {
        String documented = Manual.sections().stream()
                .filter(section ->
                        section.page().equals("server.md") && section.title().equals("Behind a TLS proxy"))
                .findFirst()
                .orElseThrow()
                .text()
                .split("```\\w*\n", -1)[1];
        assertThat(documented).startsWith("play.example.org {").contains("127.0.0.1:7350");
        return documented
                .replace("127.0.0.1:7350", server.address().getAuthority())
                .replace("play.example.org {", address + " {\nbind 127.0.0.1\ntls certificate.pem key.pem");
    }

    private void serve(String options) throws Exception {
        URI address;
        // Held until the server has a port, so that it cannot take this one.
        try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            address = URI.create("https://localhost:" + free.getLocalPort());
            server = Served.command(
                    new Installation(Installation.BUILT, work), "serve --port 0 --url " + address + " " + options);
        }
        Path file = Files.writeString(work.resolve("Caddyfile"), OFFLINE + site(address));
        Path log = work.resolve("caddy.log");
        ProcessBuilder command = new ProcessBuilder(
                        caddy.toString(), "run", "--adapter", "caddyfile", "--config", file.toString())
                .directory(keys.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        for (String folder : List.of("HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME")) {
            command.environment().put(folder, work.toString());
        }
        proxy = new Served(command.start(), address);
        Served.await("Caddy listens", () -> {
            assertThat(proxy.process().isAlive())
                    .as("Caddy runs: %s", Files.readString(log))
                    .isTrue();
            try {
                new Socket(InetAddress.getLoopbackAddress(), address.getPort()).close();
                return true;
            } catch (ConnectException notYet) {
                return false;
            }
        });
    }

    @AfterEach
    void stop() {
        if (proxy != null) {
            proxy.close();
        }
        if (server != null) {
            server.close();
        }
    }

    /** Posts through the proxy as one of its own pages would. In the JSON, ' stands for ". */
    private Person.Reply post(HttpClient https, String path, String json) throws Exception {
        HttpResponse<String> response = https.send(
                HttpRequest.newBuilder(proxy.address().resolve(path))
                        .header("Origin", proxy.address().toString())
                        .POST(HttpRequest.BodyPublishers.ofString(json.replace('\'', '"')))
                        .build(),
                HttpResponse.BodyHandlers.ofString());
        return new Person.Reply(response.statusCode(), response.body(), response.headers());
    }

    /** The whole answer to a request from this address. Java 17's HTTP client cannot choose the one it sends from. */
    private String askFrom(String sender, String... headers) throws IOException {
        try (SSLSocket socket = (SSLSocket) tls.getSocketFactory()
                .createSocket("localhost", proxy.address().getPort(), InetAddress.getByName(sender), 0)) {
            // Caddy picks its certificate by this name, and Java leaves out a name that has no dot.
            SSLParameters parameters = socket.getSSLParameters();
            parameters.setServerNames(List.of(new SNIHostName("localhost")));
            socket.setSSLParameters(parameters);
            socket.setSoTimeout(30_000);
            StringBuilder request = new StringBuilder("GET /api/account HTTP/1.1\r\nConnection: close\r\n");
            request.append("Host: ").append(proxy.address().getAuthority()).append("\r\n");
            for (String header : headers) {
                request.append(header).append("\r\n");
            }
            socket.getOutputStream().write(request.append("\r\n").toString().getBytes(StandardCharsets.UTF_8));
            return new String(socket.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        }
    }

    @Test
    void theCookieIsSecureAndAGamePlaysOverASecureSocket() throws Exception {
        serve("");
        HttpClient https = HttpClient.newBuilder().sslContext(tls).build();
        Person.Reply game = post(https, "/api/games", "{'setting': 'wasteland', 'seed': '7'}");
        String given = game.headers().firstValue("Set-Cookie").orElseThrow();
        assertThat(given.split("; ", -1)).contains("Secure", "HttpOnly", "SameSite=Strict");

        String cookie = given.replaceFirst(";.*", "");
        String authority = proxy.address().getAuthority();
        URI socket = URI.create("wss://" + authority + "/games/" + game.get("id") + "/socket");
        try (Client page = new Client(https, socket, "https://" + authority, cookie)) {
            assertThat(page.state().get("inputs").getAsInt()).isZero();
            page.send("{'type': 'pace', 'paused': false, 'speed': 16}")
                    .send("{'type': 'act', 'action': 'travel', 'arguments': {'town': 'cinder-wells'}}");
            // A game stands still for a page that has gone silent, so this keeps asking.
            Served.await(
                    "the caravan stops",
                    () -> !page.state().get("status").getAsString().equals("running"));
            page.send("{'type': 'language', 'code': 'en'}").await("\"page\":\"town\"");
            assertThat(page.state().get("inputs").getAsInt()).isEqualTo(1);
        }
        assertThatThrownBy(() -> new Client(https, socket, "http://" + authority, cookie))
                .as("a page without TLS")
                .hasCauseInstanceOf(WebSocketHandshakeException.class);

        Person.Reply login = post(https, "/api/account/sign-up", "{'name': 'ann', 'password': 'correct horse'}");
        assertThat(login.get("name")).isEqualTo("ann");
        assertThat(login.headers().allValues("Set-Cookie"))
                .isNotEmpty()
                .allSatisfy(each -> assertThat(each.split("; ", -1)).contains("Secure"));
    }

    /** Other systems have only one loopback address, unless they are given more. */
    @Test
    @EnabledOnOs(OS.LINUX)
    void ratesCountEachClientsOwnAddressWhateverItClaims() throws Exception {
        serve("--limit requests=1");
        assertThat(askFrom("127.0.0.2")).startsWith("HTTP/1.1 200");
        assertThat(askFrom("127.0.0.2")).startsWith("HTTP/1.1 429").contains("1 a minute");
        assertThat(askFrom("127.0.0.2", "X-Forwarded-For: 127.0.0.3")).startsWith("HTTP/1.1 429");
        assertThat(askFrom("127.0.0.2", "X-Forwarded-For: 127.0.0.4, 127.0.0.5", "X-Forwarded-For: 127.0.0.6"))
                .startsWith("HTTP/1.1 429");

        assertThat(askFrom("127.0.0.3"))
                .as("another client, whose address the first has claimed")
                .startsWith("HTTP/1.1 200");
        assertThat(askFrom("127.0.0.3")).startsWith("HTTP/1.1 429");
    }
}
