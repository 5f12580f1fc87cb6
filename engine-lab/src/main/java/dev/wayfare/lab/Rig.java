package dev.wayfare.lab;

import static java.util.Objects.requireNonNull;

import dev.wayfare.api.Catalog;
import dev.wayfare.api.Engine;
import dev.wayfare.api.Problem;
import dev.wayfare.api.ProblemException;
import dev.wayfare.core.Wayfare;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Builds a real engine for a test, from the plugins and settings on the class path and from content in strings.
 *
 * <pre>{@code
 * try (Rig rig = Rig.plugins("triggers").content("stats", "{'x': {'start': 1}}")) {
 *     Trial game = rig.start(1).tick(3);
 * }
 * }</pre>
 */
public final class Rig implements AutoCloseable {
    /** The id of the mod that holds the rig's content. */
    public static final String MOD = "rig";

    private final Wayfare.Builder builder = Wayfare.builder();
    private final List<Engine> engines = new ArrayList<>();
    private final Path folder;
    private final String setting;

    private Rig(String setting, String descriptor) {
        this.setting = setting;
        try {
            folder = Files.createTempDirectory("wayfare-rig");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        builder.classPath(Thread.currentThread().getContextClassLoader())
                .mods(folder)
                .setting(setting);
        file("mod.json", "{'id': '" + MOD + "', 'version': '1.0.0', " + descriptor + "}");
    }

    /** A new setting made of these plugins, in this order. */
    public static Rig plugins(String... ids) {
        String list = Arrays.stream(ids).map(id -> "'" + id + "'").collect(Collectors.joining(", "));
        return new Rig(MOD, "'setting': true, 'plugins': [" + list + "]");
    }

    /** An existing setting, to which the rig's content is an add-on. */
    public static Rig setting(String id) {
        return new Rig(id, "'requires': {'" + id + "': '*'}");
    }

    /** Writes {@code content/KIND.json}, quoted as for {@link #file}. */
    public Rig content(String kind, String json) {
        return file("content/" + kind + ".json", json);
    }

    /** Writes a file of the rig's mod. In JSON that has no {@code "}, a {@code '} stands for one, and a {@code `} for a {@code '}. */
    public Rig file(String path, String json) {
        Path file = folder.resolve(path);
        try {
            Files.createDirectories(requireNonNull(file.getParent()));
            Files.writeString(
                    file, json.contains("\"") ? json : json.replace('\'', '"').replace('`', '\''));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return this;
    }

    /** Adds folders or plugin objects, or leaves mods out. */
    public Rig with(Consumer<Wayfare.Builder> more) {
        more.accept(builder);
        return this;
    }

    /** Builds a fresh engine, which closes with the rig. Throws a {@link ProblemException} if any mod is rejected. */
    public Engine engine() {
        Engine engine = builder.build();
        engines.add(engine);
        if (engine.problems().stream().anyMatch(Problem::isError)) {
            throw new ProblemException(engine.problems());
        }
        return engine;
    }

    /** Checks the {@link Contract} on one seed, for up to so many steps. */
    public void checkContract(long seed, int steps) {
        engine();
        try (Catalog catalog = builder.catalog()) {
            Contract.check(() -> catalog.load(setting), seed, steps);
        }
    }

    /** Starts a game on the latest engine, building one if there is none. */
    public Trial start(long seed) {
        return new Trial((engines.isEmpty() ? engine() : engines.get(engines.size() - 1)).newGame(seed));
    }

    @Override
    public void close() {
        engines.forEach(Engine::close);
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(file);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
