package dev.wayfare.core.game;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.wayfare.api.Bot;
import dev.wayfare.api.Data;
import dev.wayfare.api.Driver;
import dev.wayfare.api.Engine;
import dev.wayfare.api.EventKey;
import dev.wayfare.api.FrontEnd;
import dev.wayfare.api.Game;
import dev.wayfare.api.GameOption;
import dev.wayfare.api.Inspector;
import dev.wayfare.api.Mod;
import dev.wayfare.api.Playback;
import dev.wayfare.api.Problem;
import dev.wayfare.api.Profile;
import dev.wayfare.api.Span;
import dev.wayfare.api.Stat;
import dev.wayfare.api.Text;
import dev.wayfare.core.content.Outline;
import dev.wayfare.core.json.Mistake;
import dev.wayfare.core.load.Fingerprint;
import dev.wayfare.core.load.LoadedSetting;
import dev.wayfare.core.load.Loader;
import dev.wayfare.core.load.TranslationGaps;
import dev.wayfare.core.mods.Descriptor;
import dev.wayfare.core.mods.Formats;
import dev.wayfare.core.mods.Found;
import dev.wayfare.core.mods.Installed;
import dev.wayfare.core.mods.Payload;
import dev.wayfare.core.mods.Selection;
import dev.wayfare.core.mods.Verdict;
import dev.wayfare.core.save.Document;
import dev.wayfare.core.save.Recorder;
import dev.wayfare.core.save.Restoration;
import dev.wayfare.core.save.SaveFile;
import dev.wayfare.core.save.SavedMod;
import dev.wayfare.core.save.Snapshot;
import dev.wayfare.core.text.Glossary;
import dev.wayfare.core.world.Loop;
import dev.wayfare.core.world.Rulebook;
import dev.wayfare.core.world.World;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** The {@link Engine} of an assembly that had no error. */
public final class LoadedEngine implements Engine {
    private final LoadedSetting loaded;

    private final Loader loader;
    private final Selection selection;
    private final Rulebook rules;
    private final Glossary glossary;
    private final OptionalDouble pace;
    private final List<SavedMod> savedMods;
    private final Function<LoadedEngine, Inspector> inspectors;
    private final Consumer<Engine> onClose;
    private final Map<String, String> fingerprints = new LinkedHashMap<>();

    /** The engine that this one only gives other options, or else itself. Games belong to that. */
    private final LoadedEngine root;

    private final Data chosen;

    /** The engines that games have gone on with, by the mod that each leaves out, or by its order. */
    private final Map<String, LoadedEngine> lesser = new ConcurrentHashMap<>();

    private volatile @Nullable Inspector inspector;

    /** Loads the loader's setting. {@code inspectors} makes what {@link #inspector} gives. */
    public LoadedEngine(Loader loader, Function<LoadedEngine, Inspector> inspectors, Consumer<Engine> onClose) {
        this.loader = loader;
        this.inspectors = inspectors;
        this.onClose = onClose;
        root = this;
        chosen = Data.EMPTY;
        loaded = loader.load();
        selection = loaded.selection();
        rules = loaded.assembly().outline().rulebook;
        glossary = loaded.assembly().glossary();
        pace = loader.pace();
        Map<String, List<String>> declared = new HashMap<>();
        rules.stats.forEach((name, stat) -> Stream.of(stat.owner(), stat.coOwner)
                .filter(Objects::nonNull)
                .distinct()
                .forEach(mod -> declared.computeIfAbsent(mod, unused -> new ArrayList<>())
                        .add(name)));
        savedMods = selection.order.stream()
                .map(mod -> new SavedMod(
                        mod.id(),
                        requireNonNull(mod.descriptor().version),
                        declared.getOrDefault(mod.id(), List.of()),
                        mod.descriptor().renames))
                .toList();
    }

    private LoadedEngine(LoadedEngine root, Data chosen) {
        this.root = root;
        this.chosen = chosen;
        loader = root.loader;
        inspectors = root.inspectors;
        onClose = root.onClose;
        loaded = root.loaded;
        selection = root.selection;
        rules = root.rules;
        glossary = root.glossary;
        pace = root.pace;
        savedMods = root.savedMods;
    }

    @Override
    public List<GameOption> options() {
        return outline().options.describe(emptyWorld());
    }

    @Override
    public LoadedEngine withOptions(Data given) {
        Map<String, Object> all = new HashMap<>();
        chosen.forEach(all::put);
        given.forEach((id, value) -> all.put(id, outline().options.value(id, value)));
        return all.isEmpty() ? this : new LoadedEngine(root, Data.of(all));
    }

    /** The same for those of some options that this engine still has. The others keep their defaults. */
    public LoadedEngine keeping(Data earlier) {
        LoadedEngine engine = this;
        for (String id : earlier.names()) {
            try {
                engine = engine.withOptions(Data.EMPTY.with(id, requireNonNull(earlier.get(id))));
            } catch (IllegalArgumentException changed) {
                LoggerFactory.getLogger(LoadedEngine.class).info("The option {} has changed", id, changed);
            }
        }
        return engine;
    }

    @Override
    public LoadedEngine withSet(Map<String, String> fields) {
        return new LoadedEngine(setting(fields), inspectors, engine -> {}).keeping(chosen);
    }

    /** A loader of this engine with more fields set. */
    public Loader setting(Map<String, String> fields) {
        Map<String, String> all = new LinkedHashMap<>(loader.set);
        all.putAll(fields);
        String id = requireNonNullElse(loader.setter, Patch.MOD);
        while (loader.setter == null && loader.installed.byId().containsKey(id)) {
            id += "_";
        }
        return loader.setting(all, Found.ofTexts(inspector().addOn(id, all)));
    }

    /** This engine, or one that also has those of some fields set that this has not. */
    LoadedEngine alsoSetting(Map<String, String> recorded) {
        Map<String, String> more = new LinkedHashMap<>(recorded);
        more.keySet().removeAll(loader.set.keySet());
        return more.isEmpty() ? this : root.lesser.computeIfAbsent(more.toString(), unused -> root.withSet(more));
    }

    Map<String, String> fieldsSet() {
        return loader.set;
    }

    public Data chosen() {
        return chosen;
    }

    public LoadedEngine root() {
        return root;
    }

    @Override
    public LiveGame newGame(long seed, Profile profile) {
        return newGame(seed, profile, world -> {});
    }

    /** {@code watch} is handed the world before its {@code start} event. */
    public LiveGame newGame(long seed, Profile profile, Consumer<World> watch) {
        World world = new World(rules, checked(seed));
        Snapshot.restore(world, profile, true);
        chosen.forEach((name, value) -> world.restore(requireNonNull(rules.stats.get(name)), value));
        watch.accept(world);
        return new LiveGame(root, new Loop(world), new Recorder.Origin(profile, chosen), List.of());
    }

    static long checked(long seed) {
        if (seed < 0 || seed >= SEEDS) {
            throw new IllegalArgumentException("a seed is from 0 to " + (SEEDS - 1) + ", not " + seed);
        }
        return seed;
    }

    @Override
    public Game load(Path file) {
        return restore(Document.SAVE.read(file, SaveFile.class), file.toString());
    }

    @Override
    public Game load(InputStream in) throws IOException {
        return restore(Document.SAVE.decode(Document.bytes(in), "the save", SaveFile.class), "the save");
    }

    public LiveGame restore(SaveFile save, String name) {
        Restoration restored = restoration(save, Document.SAVE, name);
        LiveGame game = new LiveGame(root, new Loop(restored.world), null, restored.notices);
        requireNonNullElse(save.notes(), Map.<String, Data>of())
                .forEach((note, data) -> game.notes.put(note, () -> data));
        return game;
    }

    public Restoration restoration(SaveFile save, Document kind, String name) {
        return new Restoration(save, kind, rules, glossary, savedMods, this::isAsItWas, name);
    }

    public World emptyWorld() {
        return new World(rules, 0);
    }

    @Override
    public Playback replay(Path file, Consumer<Game> afterStep) {
        return new Replaying(this, file, afterStep).play();
    }

    @Override
    public boolean canLeaveOut(String mod) {
        return rules.rank(mod) >= 0 && !loader.isEssential(mod);
    }

    LoadedEngine without(String mod) {
        return root.lesser.computeIfAbsent(
                mod, unused -> new LoadedEngine(loader.without(mod), inspectors, engine -> {}));
    }

    /** This engine, or if it has these mods in another order, one that has them in this. */
    LoadedEngine inOrder(List<String> order) {
        List<String> common = order.stream().filter(mod -> rules.rank(mod) >= 0).toList();
        return common.equals(rules.mods.stream().filter(order::contains).toList())
                ? this
                : root.lesser.computeIfAbsent(
                        order.toString(), unused -> new LoadedEngine(loader.inOrder(order), inspectors, engine -> {}));
    }

    List<String> leftOut() {
        return loader.leftOut();
    }

    @Override
    public Mod setting() {
        return mods().get(rules.setting);
    }

    @Override
    public Map<String, Bot> bots() {
        return Collections.unmodifiableMap(rules.bots);
    }

    @Override
    public boolean followsClock() {
        return rules.topics.containsKey(EventKey.CLOCK.id());
    }

    @Override
    public Optional<String> defaultBot() {
        return Optional.ofNullable(selection.order.get(rules.setting).descriptor().bot);
    }

    @Override
    public Optional<Text> goal() {
        return selection.order.get(rules.setting).goal();
    }

    @Override
    public int players() {
        return selection.order.get(rules.setting).descriptor().players;
    }

    @Override
    public Driver.Auto firstAuto() {
        return selection.order.get(rules.setting).descriptor().auto ? Driver.Auto.TICKS : Driver.Auto.OFF;
    }

    @Override
    public List<Mod> mods() {
        return loaded.mods();
    }

    @Override
    public synchronized Map<String, String> fingerprints() {
        if (fingerprints.isEmpty()) {
            Function<Found, Payload> payloads = reread();
            selection.order.forEach(mod -> fingerprints.put(mod.id(), Fingerprint.of(mod, payloads.apply(mod))));
        }
        return Collections.unmodifiableMap(fingerprints);
    }

    /** The mods that play, in load order. */
    public List<Found> playing() {
        return selection.order;
    }

    /** Reads the mods' files again, since they are not kept. */
    public Function<Found, Payload> reread() {
        return Formats.of(loader.installed, selection, loaded.code(), rules.calls, Payload::of);
    }

    /** The installed front ends that are no part of this game. */
    public List<Found> frontEnds() {
        return loader.installed.byId().values().stream()
                .filter(mod -> mod.code() != Found.Code.NONE && mod.sound() && !selection.order.contains(mod))
                .filter(this::hasFrontEnd)
                .toList();
    }

    private boolean hasFrontEnd(Found mod) {
        try {
            synchronized (loaded.code()) {
                return loaded.code().classes(mod).stream().anyMatch(FrontEnd.class::isAssignableFrom);
            }
        } catch (Mistake unloadable) {
            return false;
        }
    }

    public Glossary glossary() {
        return glossary;
    }

    public Installed installed() {
        return loader.installed;
    }

    public Outline outline() {
        return loaded.assembly().outline();
    }

    /** Whether an add-on does not play because it names something that this setting lacks. */
    public boolean isMisfit(String mod) {
        Verdict verdict = selection.verdicts.get(mod);
        return verdict != null && verdict.misfit();
    }

    @Override
    public Inspector inspector() {
        // Threads may race to make this, and any one of theirs will do.
        Inspector known = inspector;
        if (known == null) {
            known = inspectors.apply(this);
            inspector = known;
        }
        return known;
    }

    public List<SavedMod> savedMods() {
        return savedMods;
    }

    /** Whether a mod that plays is that version, or stands for it. A player always hears that the setting has changed. */
    boolean isAsItWas(String mod, String version) {
        int rank = rules.rank(mod);
        Descriptor descriptor = selection.order.get(rank).descriptor();
        return version.equals(descriptor.version) || (rank != rules.setting && descriptor.standsFor.contains(version));
    }

    OptionalDouble pace() {
        return pace;
    }

    @Override
    public List<Problem> problems() {
        return loaded.problems();
    }

    @Override
    public List<Problem> translationGaps() {
        return TranslationGaps.of(loader.installed, selection.order, reread(), glossary);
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
    public boolean isWord(Stat stat) {
        return rules.slot(stat).wording != null;
    }

    @Override
    public String render(Text text, Locale locale) {
        return glossary.render(text, locale);
    }

    @Override
    public List<Span> spans(Text text, Locale locale) {
        return glossary.spans(text, locale);
    }

    @Override
    public Optional<byte[]> asset(String path) {
        List<Payload> assets = loaded.assets();
        for (int i = assets.size() - 1; i >= 0; i--) {
            if (assets.get(i).assets().containsKey(path)) {
                return assets.get(i).asset(path);
            }
        }
        return Optional.empty();
    }

    @Override
    public void close() {
        root.lesser.values().forEach(Engine::close);
        loaded.code().close();
        onClose.accept(root);
    }
}
