package dev.wayfare.cli;

import dev.wayfare.api.Catalog;
import dev.wayfare.api.Data;
import dev.wayfare.api.Engine;
import dev.wayfare.api.Game;
import dev.wayfare.api.Mod;
import dev.wayfare.api.Saves;
import dev.wayfare.api.Session;
import dev.wayfare.core.Wayfare;
import dev.wayfare.lab.Autoplay;
import dev.wayfare.lab.RandomBot;
import java.io.IOException;
import java.io.OutputStream;
import java.net.CookieManager;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.LocalDateTime;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Writes the files that {@code StoredFilesIT} opens. {@code src/test/write-stored-files} runs it. */
final class WriteStoredFiles {

    static final String ACCOUNT = "Анна";
    static final String PASSWORD = "correct horse";
    static final String NOTE = "Left in version 1. 你好";
    static final String SLOT = "/api/file?name=saves/wasteland/slot-trip.json";

    private static final Path BUILT = Path.of("example-game/target/wayfare");
    private static final Path OUT = Path.of(
            "example-game/src/test/resources/version-" + Wayfare.version().replaceFirst("\\.\\d+$", ""));

    private WriteStoredFiles() {}

    /** Takes an empty folder to work in. */
    public static void main(String[] arguments) throws Exception {
        Path home = Path.of(arguments[0]);
        Files.createDirectory(OUT);
        try (Catalog catalog = Wayfare.builder()
                .plugins(BUILT.resolve("plugins"))
                .mods(BUILT.resolve("mods"))
                .catalog()) {
            for (Mod setting : catalog.settings()) {
                Path folder = Files.createDirectory(OUT.resolve(setting.id()));
                play(catalog.load(setting.id()), catalog.saves(home), folder);
                freeze(Path.of(setting.file()), folder.resolve("content.zip"));
            }
        }
        serve(home.resolve("server"));
    }

    private static void play(Engine engine, Saves saves, Path folder) throws IOException {
        String setting = engine.setting().id();
        Autoplay player =
                Autoplay.of(engine.defaultBot().map(engine.bots()::get).orElseGet(RandomBot::new));
        Session earlier = saves.start(engine, 1);
        new Autoplay(player.bot(), 50_000, Long.MAX_VALUE).play(earlier.game());
        earlier.flush();
        // A setting in which nothing lasts has none.
        Optional<byte[]> profile = saves.store().read("saves/" + setting + "/profile.json");
        if (profile.isPresent()) {
            Files.write(folder.resolve("profile.json"), profile.get());
        }
        // Each option that has choices takes its last, which is seldom the default.
        Map<String, String> options = new HashMap<>();
        engine.options().forEach(option -> option.choices().forEach(choice -> options.put(option.id(), choice.id())));
        Game game = saves.start(engine.withOptions(Data.of(options)), 7).game();
        // Half of a game, or of its first thousand steps: far enough to have a history, and not at its end.
        Game whole = game.fork();
        new Autoplay(player.bot(), 1000, Long.MAX_VALUE).play(whole);
        new Autoplay(player.bot(), (whole.view().ticks() + whole.inputs()) / 2, Long.MAX_VALUE).play(game);
        // If a page opens soon, the save has it open.
        for (int tick = 0;
                tick < 300 && !engine.inspector().choices().isEmpty() && game.status() == Game.Status.RUNNING;
                tick++) {
            game.tick();
        }
        try (OutputStream save = Files.newOutputStream(folder.resolve("save.json"));
                OutputStream replay = Files.newOutputStream(folder.resolve("replay.json"))) {
            game.save(save);
            game.saveReplay(replay);
        }
        System.out.println(
                setting + ": " + game.view().ticks() + " ticks, " + game.inputs() + " inputs, " + game.status());
    }

    /** Keeps the rules as they were played, without pictures and translations. */
    private static void freeze(Path mod, Path zip) throws IOException {
        try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(zip));
                Stream<Path> content = Files.walk(mod.resolve("content"))) {
            for (Path file : Stream.concat(
                            Stream.of(mod.resolve("mod.json")),
                            content.filter(Files::isRegularFile).sorted())
                    .toList()) {
                ZipEntry entry = new ZipEntry(mod.relativize(file).toString().replace('\\', '/'));
                entry.setTimeLocal(LocalDateTime.of(2026, 1, 1, 0, 0));
                out.putNextEntry(entry);
                Files.copy(file, out);
            }
        }
    }

    private static void serve(Path home) throws IOException, InterruptedException, SQLException {
        Process server = new ProcessBuilder(
                        BUILT.resolve("bin/wayfare").toString(), "serve", "--port", "0", "--home", home.toString())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        try {
            URI address = URI.create(
                    server.inputReader(StandardCharsets.UTF_8).readLine().replaceFirst(".*(http://\\S+).*", "$1"));
            HttpClient client = HttpClient.newBuilder()
                    .version(HttpClient.Version.HTTP_1_1)
                    .cookieHandler(new CookieManager())
                    .build();
            send(
                    client,
                    "POST",
                    address.resolve("/api/account/sign-up"),
                    "{\"name\": \"" + ACCOUNT + "\", \"password\": \"" + PASSWORD + "\"}");
            send(
                    client,
                    "PUT",
                    address.resolve(SLOT + "&replaces=0"),
                    Files.readString(OUT.resolve("wasteland/save.json")));
            send(client, "POST", address.resolve("/api/guestbook"), "{\"words\": \"" + NOTE + "\"}");
        } finally {
            server.destroy();
            server.waitFor();
        }
        // Closing the last connection folds the write-ahead log into the one file.
        try (Connection database = DriverManager.getConnection("jdbc:sqlite:" + home.resolve("server.db"));
                Statement sql = database.createStatement()) {
            sql.execute("PRAGMA wal_checkpoint(TRUNCATE)");
        }
        Files.copy(home.resolve("server.db"), OUT.resolve("server.db"), StandardCopyOption.REPLACE_EXISTING);
    }

    private static void send(HttpClient client, String method, URI address, String body)
            throws IOException, InterruptedException {
        HttpResponse<String> reply = client.send(
                HttpRequest.newBuilder(address)
                        .method(method, HttpRequest.BodyPublishers.ofString(body))
                        .build(),
                HttpResponse.BodyHandlers.ofString());
        if (reply.statusCode() >= 300) {
            throw new IOException(address + " answered " + reply.body());
        }
    }
}
