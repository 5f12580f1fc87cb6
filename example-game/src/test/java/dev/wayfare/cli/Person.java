package dev.wayfare.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.net.URLEncoder;
import java.net.http.HttpHeaders;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;

/** Somebody at a server, with a cookie of their own. In the JSON that they send, ' stands for ". */
final class Person {
    static final String PASSWORD = "correct horse";

    record Reply(int status, String body, HttpHeaders headers) {
        JsonObject json() {
            return JsonParser.parseString(body).getAsJsonObject();
        }

        String get(String field) {
            assertThat(json().has(field)).as("%s in %s", field, body).isTrue();
            return json().get(field).getAsString();
        }
    }

    Served server;
    String cookie = "none=";

    Person(Served server) {
        this.server = server;
    }

    Reply send(String method, String path, String body, String... headers) {
        HttpRequest.Builder request = HttpRequest.newBuilder(server.address().resolve(path))
                .header("Cookie", cookie)
                .method(method, HttpRequest.BodyPublishers.ofString(body));
        HttpResponse<String> response = Client.HTTP
                .sendAsync(
                        (headers.length == 0 ? request : request.headers(headers)).build(),
                        HttpResponse.BodyHandlers.ofString())
                .join();
        response.headers().allValues("Set-Cookie").forEach(given -> cookie = given.replaceFirst(";.*", ""));
        return new Reply(response.statusCode(), response.body(), response.headers());
    }

    Reply get(String path) {
        return send("GET", path, "");
    }

    Reply post(String path, String json) {
        return send("POST", path, json.replace('\'', '"'));
    }

    Reply put(String file, Object replaces, String text) {
        return send(
                "PUT",
                "/api/file?replaces=" + replaces + "&name=" + URLEncoder.encode(file, StandardCharsets.UTF_8),
                text);
    }

    Reply file(String name) {
        return get("/api/file?name=" + URLEncoder.encode(name, StandardCharsets.UTF_8));
    }

    Reply account(String action, String name, String password) {
        return post("/api/account/" + action, "{'name': '" + name + "', 'password': '" + password + "'}");
    }

    Person signUp(String name) {
        assertThat(account("sign-up", name, PASSWORD).get("name")).isEqualTo(name);
        return this;
    }

    Person logIn(String name) {
        assertThat(account("log-in", name, PASSWORD).get("name")).isEqualToIgnoringCase(name);
        return this;
    }

    String newGame(String setting, long seed) {
        return post("/api/games", "{'setting': '" + setting + "', 'seed': '" + seed + "'}")
                .get("id");
    }

    String openRoom(String game) {
        return post("/api/games/" + game + "/room", "{}").get("code");
    }

    Reply join(String code) {
        return post("/api/rooms/join", "{'code': '" + code + "'}");
    }

    Client sit(String game) {
        return connect("/games/" + game + "/socket");
    }

    Client connect(String path) {
        return new Client(server, path, "http://" + server.address().getAuthority(), cookie);
    }

    /** Saves a game under a name, and waits until the server says that it has. */
    void save(String game, String name) throws InterruptedException {
        try (Client page = sit(game)) {
            page.send("{'type': 'save', 'name': '" + name + "', 'replace': true}")
                    .await("Saved: " + name);
        }
    }
}
