package dev.wayfare.core;

import dev.wayfare.api.Action;
import dev.wayfare.api.Engine;
import dev.wayfare.api.Game;
import dev.wayfare.api.Input;
import dev.wayfare.api.Panel;
import dev.wayfare.api.Problem;
import dev.wayfare.api.Profile;
import dev.wayfare.api.Prompt;
import dev.wayfare.api.Step;
import dev.wayfare.api.WorldState;
import dev.wayfare.api.WorldView;
import dev.wayfare.core.save.AtomicFile;
import dev.wayfare.core.save.Hash;
import dev.wayfare.core.save.SaveFile;
import dev.wayfare.core.save.Snapshot;
import dev.wayfare.core.world.Display;
import dev.wayfare.core.world.Loop;
import dev.wayfare.core.world.World;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Consumer;

/** The {@link Game} of a loop. */
final class LiveGame implements Game {
    private final LoadedEngine engine;
    private final Loop loop;
    private final World world;

    LiveGame(LoadedEngine engine, Loop loop) {
        this.engine = engine;
        this.loop = loop;
        world = loop.world();
    }

    @Override
    public Step tick() {
        return loop.tick();
    }

    @Override
    public Step send(Input input) {
        return loop.send(input);
    }

    @Override
    public Step edit(String mod, Consumer<WorldState> change) {
        return loop.edit(mod, change);
    }

    @Override
    public Status status() {
        return loop.status();
    }

    @Override
    public Optional<Prompt> prompt() {
        return loop.prompt();
    }

    @Override
    public Map<String, Action> actions(int player) {
        return Display.actions(loop, player);
    }

    @Override
    public Map<String, Panel> panels(int player) {
        return Display.panels(loop, player);
    }

    @Override
    public WorldView view() {
        return world;
    }

    @Override
    public Optional<Problem> fault() {
        return loop.fault();
    }

    @Override
    public long seed() {
        return world.seed;
    }

    @Override
    public long inputs() {
        return world.inputs;
    }

    @Override
    public String hash() {
        return Hash.of(world);
    }

    @Override
    public Game fork() {
        return new LiveGame(engine, new Loop(loop));
    }

    @Override
    public Profile profile() {
        return Snapshot.profile(world);
    }

    @Override
    public void save(OutputStream out) throws IOException {
        SaveFile.write(world, engine.versions(), out);
    }

    @Override
    public void save(Path file) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try {
            save(bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        AtomicFile.write(file, bytes.toByteArray());
    }

    @Override
    public Engine engine() {
        return engine;
    }

    @Override
    public OptionalDouble ticksPerSecond() {
        return engine.pace();
    }
}
