package dev.wayfare.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import dev.wayfare.api.Engine;
import dev.wayfare.api.Game;
import dev.wayfare.api.Playback;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Engines in separate JVMs that follow a server's game of Rift. */
@Tag("heavy")
class LockstepIT {
    @TempDir
    Path work;

    private Installation wayfare;

    @BeforeEach
    void makeHeroesWhoLast() throws IOException {
        wayfare = new Installation(Installation.BUILT, work);
        wayfare.write(
                "mods/hardy/mod.json", "{\"id\": \"hardy\", \"version\": \"1.0.0\", \"requires\": {\"rift\": \"*\"}}");
        String body = "{\"body\": {\"base\": {\"max_health\": 1000000, \"attack\": 1}}}";
        wayfare.write("mods/hardy/content/heroes.json", "{\"swordsman\": " + body + ", \"ranger\": " + body + "}");
    }

    private static String act(String action, String name, Object value) {
        return "{'type': 'act', 'action': '%s', 'arguments': {'%s': %s}}"
                .formatted(action, name, value instanceof String ? "'" + value + "'" : value);
    }

    private static Game game(Engine engine, Person holder, String id) throws IOException {
        return engine.load(new ByteArrayInputStream(
                holder.get("/api/games/" + id + "/save").body().getBytes(StandardCharsets.UTF_8)));
    }

    private static void pauseUntilEqual(Client host, Engine engine, Person owner, String id, Served... guests)
            throws Exception {
        host.send("{'type': 'pace', 'paused': true, 'speed': 1}").await("\"paused\":true");
        for (Served guest : guests) {
            Served.await(
                    "the hashes are equal",
                    () -> game(engine, owner, id)
                            .hash()
                            .equals(game(engine, new Person(guest), "joined").hash()));
        }
    }

    @Test
    void threeEnginesAgreeAfterTenThousandTicksOverALineThatLagsAndIsCut() throws Exception {
        EditedMod.copy(Installation.BUILT.resolve("mods/rift"), work.resolve("mods/rift"))
                .json("mod.json", mod -> mod.addProperty("players", 3));
        try (Relay relay = new Relay();
                Served server = Served.command(wayfare, "serve --port 0 --mods mods --url " + relay.address());
                Engine engine = Installation.builder()
                        .mods(work.resolve("mods"))
                        .setting("rift")
                        .build()) {
            relay.leadTo(server);
            Person owner = new Person(server);
            String id = owner.newGame("rift", 7);
            String join =
                    "join " + relay.address() + " " + owner.openRoom(id) + " --no-browser --port 0 --mods mods --home ";
            try (Served second = Served.command(wayfare, join + "second");
                    Served third = Served.command(wayfare, join + "third");
                    Client host = owner.sit(id);
                    Client guest = new Client(second, "joined")) {
                Served.await(
                        "the guest is in step",
                        () -> owner.get("/health").json().get("connections").getAsInt() == 3);

                guest.send(act("hero", "hero", "ranger")).await("\"inputs\":1");
                host.send(act("enter", "level", "mosswood")).send("{'type': 'pace', 'paused': false, 'speed': 16}");

                Random random = new Random(3);
                int cuts = 0;
                for (long ticks = 0;
                        ticks < 10_000;
                        ticks = host.state().get("ticks").getAsLong()) {
                    for (Client player : List.of(host, guest)) {
                        player.send("{'type': 'here', 'visible': true}")
                                .send(act("steer", "pace", random.nextInt(4) - 1))
                                .send(act(
                                        "press",
                                        "button",
                                        List.of("attack", "jump", "skill-1").get(random.nextInt(3))));
                    }
                    if (ticks > 3500 * (cuts + 1L)) {
                        relay.cut();
                        cuts++;
                    }
                    assertThat(second.process().isAlive() && third.process().isAlive())
                            .isTrue();
                    Thread.sleep(100);
                }
                pauseUntilEqual(host, engine, owner, id, second, third);
                // On a busy machine the guests may only now be back from the last cut, so there is a last stretch.
                long resumed = game(engine, owner, id).view().ticks();
                host.send("{'type': 'pace', 'paused': false, 'speed': 4}");
                Served.await("the last stretch is played", () -> {
                    host.send("{'type': 'here', 'visible': true}");
                    return host.state().get("ticks").getAsLong() > resumed + 600;
                });
                pauseUntilEqual(host, engine, owner, id, second, third);
                assertThat(cuts).isEqualTo(2);
                assertThat(owner.get("/api/games/" + id + "/replay").body().split("\"player\": ?2", -1))
                        .hasSizeGreaterThan(20);
                // The guest's own recording starts at its last snapshot, so it shows that steps were followed from
                // there.
                JsonObject followed =
                        new Person(second).get("/api/games/joined/replay").json();
                assertThat(followed.getAsJsonArray("checks"))
                        .hasSizeGreaterThan(500)
                        .hasSizeLessThan(10_000);
            }
        }
    }

    @Test
    void aGuestsTypedAnswerReachesEveryEngine() throws Exception {
        TutorialsIT.copyOut("people.md", wayfare);
        try (Served server = Served.command(wayfare, "serve --port 0 --mods ferry")) {
            Person owner = new Person(server);
            String id = owner.newGame("ferry", 7);
            try (Served second = Served.command(
                            wayfare,
                            "join " + server.address() + " " + owner.openRoom(id)
                                    + " --no-browser --port 0 --mods ferry --home second");
                    Client host = owner.sit(id);
                    Client guest = new Client(second, "joined")) {
                Served.await(
                        "the guest is in step",
                        () -> owner.get("/health").json().get("connections").getAsInt() == 2);
                guest.send("{'type': 'answer', 'prompt': 1, 'page': 'christening', 'choice': 'name\\nЧайка'}")
                        .await("Чайка");
                host.await("Чайка");
            }
        }
    }

    @Test
    void otherModsAreRefusedByNameAndAPlantedDesyncIsNamed() throws Exception {
        new Jar(work, "rogue")
                .header("Plugin-Dependencies", "rift")
                .plugin("Rogue", """
                public void init(Setup setup) {}
                public void update(WorldState world) {
                    if (world.ticks() == 40 && System.getenv("ROGUE") != null) world.random().uniform();
                }""")
                .writeTo(work.resolve("mods/rogue.jar"));
        wayfare.write("other/hardy/mod.json", Files.readString(work.resolve("mods/hardy/mod.json")));
        wayfare.write(
                "other/more/mod.json", "{\"id\": \"more\", \"version\": \"1.0.0\", \"requires\": {\"rift\": \"*\"}}");
        try (Served server = Served.command(wayfare, "serve --port 0 --mods mods");
                Engine engine = Installation.builder()
                        .mods(work.resolve("mods"))
                        .setting("rift")
                        .build()) {
            assertThat(engine.problems()).isEmpty();
            Person owner = new Person(server);
            String id = owner.newGame("rift", 7);
            String join = "join " + server.address() + " " + owner.openRoom(id) + " --no-browser --port 0 --mods ";

            Installation.Result refused = wayfare.run(join + "other");
            assertThat(refused.status()).isEqualTo(1);
            assertThat(refused.err())
                    .contains(
                            "hardy has another version or other content",
                            "rogue is missing here",
                            "more does not play there");

            ProcessBuilder rogue = wayfare.process(join + "mods")
                    .redirectError(work.resolve("err").toFile());
            rogue.environment().put("ROGUE", "yes");
            try (Served guest = Served.start(rogue);
                    Client host = owner.sit(id)) {
                Served.await(
                        "the guest is in step",
                        () -> owner.get("/health").json().get("connections").getAsInt() == 2);
                host.send(act("enter", "level", "mosswood")).await("\"inputs\":1");
                host.await("player 2 first differed at tick 40");
                assertThat(host.state().get("paused").getAsBoolean()).isTrue();
                assertThat(guest.process().waitFor()).isEqualTo(1);
            }
            String said = Files.readString(work.resolve("err"));
            assertThat(said).contains("first differ at tick 40");
            Playback again = engine.replay(
                    Path.of(said.replaceFirst("(?s).*The replay is ", "").strip()), step -> {});
            assertThat(again.problems()).singleElement().asString().contains("40", "rogue");
        }
    }
}
