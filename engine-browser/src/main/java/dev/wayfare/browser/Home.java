package dev.wayfare.browser;

import dev.wayfare.api.Engine;
import dev.wayfare.api.Mod;
import dev.wayfare.core.mods.Finder;
import dev.wayfare.core.mods.Payload;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The folder of the player's own mods. It is in the page's memory, and is copied to and from the player's files. */
final class Home {
    static final Path FOLDER = Path.of("/home");

    private static final String KEPT = "home/";

    private final Host host;
    private Map<String, byte[]> known = Map.of();

    Home(Host host) throws IOException {
        this.host = host;
        Files.createDirectories(FOLDER.resolve("mods"));
        Files.createDirectories(Path.of(System.getProperty("java.io.tmpdir")));
        for (String name : host.kept()) {
            if (name.startsWith(KEPT)) {
                Files.write(Path.of("/" + name), host.read(name));
            }
        }
        known = files();
    }

    private static Map<String, byte[]> files() throws IOException {
        Map<String, byte[]> files = new TreeMap<>();
        try (Stream<Path> mods = Files.list(FOLDER.resolve("mods"))) {
            for (Path file : Stream.concat(mods, Stream.of(FOLDER.resolve("mods.json")))
                    .filter(Files::isRegularFile)
                    .toList()) {
                files.put(file.toString().substring(1), Files.readAllBytes(file));
            }
        }
        return files;
    }

    /** Keeps only what has changed here, so that what another tab has installed stays. */
    void keep() {
        try {
            Map<String, byte[]> now = files();
            known.keySet().stream().filter(name -> !now.containsKey(name)).forEach(name -> host.remove(name));
            now.forEach((name, bytes) -> {
                if (!Arrays.equals(bytes, known.get(name))) {
                    host.write(name, bytes);
                }
            });
            known = now;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Hands the page the assets of the player's mods. The shipped ones are empty here, since it has those. */
    void showAssets(Engine engine) {
        for (Mod mod : engine.mods()) {
            if (mod.status() == Mod.Status.ACTIVE && mod.file().startsWith(FOLDER + "/")) {
                try (Finder finder = new Finder()) {
                    for (String path : Payload.withoutContent(finder.one(Path.of(mod.file())))
                            .assets()
                            .keySet()) {
                        engine.asset(path)
                                .filter(bytes -> bytes.length > 0)
                                .ifPresent(bytes -> host.asset(path, bytes));
                    }
                }
            }
        }
    }
}
