package dev.wayfare.core;

import static java.util.Objects.requireNonNull;

import dev.wayfare.api.Engine;
import dev.wayfare.api.Game;
import dev.wayfare.api.Mod;
import dev.wayfare.api.Problem;
import dev.wayfare.api.ProblemException;
import dev.wayfare.api.Profile;
import dev.wayfare.api.Stat;
import dev.wayfare.api.Text;
import dev.wayfare.core.content.Assembly;
import dev.wayfare.core.mods.Failures;
import dev.wayfare.core.mods.Payload;
import dev.wayfare.core.save.SaveFile;
import dev.wayfare.core.text.Glossary;
import dev.wayfare.core.world.Loop;
import dev.wayfare.core.world.Rulebook;
import dev.wayfare.core.world.World;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** The {@link Engine} of an assembly that had no error. */
final class LoadedEngine implements Engine {
    private final Rulebook rules;
    private final Glossary glossary;
    private final List<Mod> mods;
    private final List<Problem> problems;
    private final Supplier<List<Problem>> translationGaps;
    private final List<Payload> assets;
    private final OptionalDouble pace;
    private final Consumer<Engine> onClose;

    LoadedEngine(
            Assembly assembly,
            List<Mod> mods,
            List<Problem> problems,
            Supplier<List<Problem>> translationGaps,
            List<Payload> payloads,
            OptionalDouble pace,
            Consumer<Engine> onClose) {
        rules = assembly.rules();
        glossary = assembly.glossary();
        assets = payloads.stream()
                .map(payload -> new Payload(List.of(), List.of(), payload.assets(), List.of()))
                .toList();
        this.mods = mods;
        this.problems = problems;
        this.translationGaps = translationGaps;
        this.pace = pace;
        this.onClose = onClose;
    }

    @Override
    public Game newGame(long seed, Profile profile) {
        if (seed < 0 || seed >= SEEDS) {
            throw new IllegalArgumentException("a seed is from 0 to " + (SEEDS - 1) + ", not " + seed);
        }
        World world = new World(rules, seed);
        SaveFile.restore(world, profile, true);
        return new LiveGame(this, new Loop(world));
    }

    @Override
    public Game load(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            return load(in, file.toString());
        } catch (IOException e) {
            throw new ProblemException(
                    Problem.error(null, file.toString(), "cannot read this save: " + Failures.of(e)));
        }
    }

    @Override
    public Game load(InputStream in) throws IOException {
        return load(in, "the save");
    }

    private Game load(InputStream in, String name) throws IOException {
        return new LiveGame(this, new Loop(SaveFile.read(in, name).restore(rules, name)));
    }

    @Override
    public Mod setting() {
        return mods.get(rules.setting);
    }

    @Override
    public List<Mod> mods() {
        return mods;
    }

    List<SaveFile.ModVersion> versions() {
        return mods.subList(0, rules.mods.size()).stream()
                .map(mod -> new SaveFile.ModVersion(mod.id(), requireNonNull(mod.version())))
                .toList();
    }

    OptionalDouble pace() {
        return pace;
    }

    @Override
    public List<Problem> problems() {
        return problems;
    }

    @Override
    public List<Problem> translationGaps() {
        return translationGaps.get();
    }

    @Override
    public List<Stat> stats() {
        return List.copyOf(rules.stats.values());
    }

    @Override
    public boolean isFlag(Stat stat) {
        return rules.slot(stat).flag();
    }

    @Override
    public String render(Text text, Locale locale) {
        return glossary.render(text, locale);
    }

    @Override
    public Optional<byte[]> asset(String path) {
        for (int i = assets.size() - 1; i >= 0; i--) {
            if (assets.get(i).assets().containsKey(path)) {
                return assets.get(i).asset(path);
            }
        }
        return Optional.empty();
    }

    @Override
    public void close() {
        onClose.accept(this);
    }
}
