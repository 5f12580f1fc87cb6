package dev.wayfare.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wayfare.api.Choice;
import dev.wayfare.api.Engine;
import dev.wayfare.api.Game;
import dev.wayfare.api.Prompt;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The Java guide's web back end, in a process of its own. */
class BackendIT {
    private final HttpClient client = HttpClient.newHttpClient();

    @Test
    void aGameThatIsLoadedForEachRequestPlaysAsOneInMemory(@TempDir Path work) throws Exception {
        Installation wayfare = new Installation(Installation.BUILT, work);
        wayfare.write("Backend.java", Jar.example("Backend.java"));
        Process server = new ProcessBuilder(
                        Installation.JAVA.resolve("bin/java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        wayfare.root().resolve("lib") + "/*",
                        "Backend.java",
                        wayfare.root().resolve("plugins").toString(),
                        wayfare.root().resolve("mods").toString())
                .directory(work.toFile())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        try (Engine engine = Installation.builder().setting("ascent").build()) {
            String address = server.inputReader(StandardCharsets.UTF_8).readLine() + "/ana";
            Game game = engine.newGame("ana".hashCode());
            String reply = post(address);
            for (int turn = 0; turn < 200 && tickOn(game); turn++) {
                Prompt prompt = game.prompt().orElseThrow();
                assertThat(reply)
                        .startsWith(prompt.number() + " ")
                        .endsWith(game.render(prompt.text(), Locale.ENGLISH));
                String choice = prompt.choices().stream()
                        .filter(Choice::open)
                        .reduce((a, b) -> b)
                        .orElseThrow()
                        .id();
                game.choose(prompt, choice);
                String answer = address + "/" + prompt.number() + "/" + choice;
                reply = post(answer);
                assertThat(post(answer)).as("sent twice").isEqualTo(reply);
            }
            assertThat(game.inputs()).isGreaterThan(3);
            assertThat(reply).isEqualTo("OVER");
        } finally {
            server.destroyForcibly();
        }
    }

    private static boolean tickOn(Game game) {
        while (game.status() == Game.Status.RUNNING) {
            game.tick();
        }
        return game.status() == Game.Status.WAITING;
    }

    private String post(String address) throws IOException, InterruptedException {
        HttpRequest request = HttpRequest.newBuilder(URI.create(address))
                .POST(HttpRequest.BodyPublishers.noBody())
                .build();
        return client.send(request, HttpResponse.BodyHandlers.ofString()).body();
    }
}
