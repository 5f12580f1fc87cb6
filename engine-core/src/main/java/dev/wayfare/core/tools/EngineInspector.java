package dev.wayfare.core.tools;

import dev.wayfare.api.Backdrop;
import dev.wayfare.api.Bot;
import dev.wayfare.api.Change;
import dev.wayfare.api.Data;
import dev.wayfare.api.Event;
import dev.wayfare.api.Game;
import dev.wayfare.api.Input;
import dev.wayfare.api.Inspector;
import dev.wayfare.api.Page;
import dev.wayfare.api.Profile;
import dev.wayfare.api.RandomStream;
import dev.wayfare.api.Stat;
import dev.wayfare.api.Step;
import dev.wayfare.api.WorldState;
import dev.wayfare.api.WorldView;
import dev.wayfare.core.content.LinkedCondition;
import dev.wayfare.core.content.Outline;
import dev.wayfare.core.content.Pages;
import dev.wayfare.core.content.Site;
import dev.wayfare.core.formula.Code;
import dev.wayfare.core.formula.Statement;
import dev.wayfare.core.formula.Type;
import dev.wayfare.core.game.LiveGame;
import dev.wayfare.core.game.LoadedEngine;
import dev.wayfare.core.game.Patch;
import dev.wayfare.core.json.Spelling;
import dev.wayfare.core.save.Snapshot;
import dev.wayfare.core.world.ModCalls;
import dev.wayfare.core.world.Rulebook;
import dev.wayfare.core.world.Topic;
import dev.wayfare.core.world.World;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The {@link Inspector} of an engine. */
public final class EngineInspector implements Inspector {
    /** A jar's bot, whose deciding counts as a call into that mod. */
    private record Watched(Bot bot, String mod, ModCalls calls) implements Bot {
        @Override
        public String name() {
            return bot.name();
        }

        @Override
        public Optional<Input> decide(Game game, RandomStream random) {
            return calls.into(mod, () -> bot.decide(game, random));
        }
    }

    private final LoadedEngine engine;
    private final Outline outline;
    private final Vocabulary vocabulary;
    private final Map<Class<?>, Optional<String>> owners = new ConcurrentHashMap<>();

    public EngineInspector(LoadedEngine engine) {
        this.engine = engine;
        outline = engine.outline();
        vocabulary = new Vocabulary(outline);
    }

    @Override
    public List<String> ids(String kind) {
        return new Provenance(engine).ids(kind);
    }

    @Override
    public Merged entry(String entry) {
        return new Provenance(engine).of(entry, outline);
    }

    @Override
    public Map<String, @Nullable Object> content(String kind) {
        return new Provenance(engine)
                .content(
                        kind.toLowerCase(Locale.ROOT),
                        outline,
                        engine.glossary().inline().keySet());
    }

    @Override
    public List<Passage> texts(Locale language) {
        return new Passages(engine, language).all();
    }

    @Override
    public <T extends Record> Map<String, T> read(Class<T> type) {
        Map<String, ? extends Record> read = outline.forTools.get(type);
        if (read == null) {
            throw new IllegalArgumentException("no ToolContent in META-INF/services names " + type.getName());
        }
        Map<String, T> entries = new LinkedHashMap<>();
        read.forEach((id, entry) -> entries.put(id, type.cast(entry)));
        return entries;
    }

    @Override
    public List<String> entries() {
        Stream<String> pages =
                outline.ids.getOrDefault(Pages.KIND, Set.of()).stream().map(id -> Site.entry(Pages.KIND, id));
        return Stream.concat(
                        outline.records.keySet().stream().filter(id -> !(outline.records.get(id) instanceof Backdrop)),
                        pages)
                .toList();
    }

    @Override
    public Map<String, List<String>> choices() {
        Map<String, List<String>> choices = new TreeMap<>();
        outline.rulebook.pages.forEach((id, page) -> choices.put(id, ((Page) page).choices()));
        return choices;
    }

    @Override
    public Set<String> endings() {
        return Collections.unmodifiableSet(outline.endings);
    }

    @Override
    public List<Stat> shown() {
        return List.copyOf(outline.shown);
    }

    @Override
    public Map<String, Double> starts() {
        World world = engine.emptyWorld();
        return engine.stats().stream()
                .filter(stat -> !engine.isWord(stat))
                .collect(Collectors.toMap(Stat::name, world::get));
    }

    @Override
    public List<String> clauses(String entry) {
        LinkedCondition condition = outline.conditions.get(known(entry));
        return condition == null ? List.of() : condition.texts();
    }

    @Override
    public ToDoubleFunction<WorldView> formula(String source) {
        Code code = Vocabulary.worded(() -> vocabulary.number(source));
        return view -> Vocabulary.worded(() -> code.number().of((World) view, Data.EMPTY));
    }

    @Override
    public Predicate<WorldView> condition(String source) {
        Code code = Vocabulary.worded(() -> vocabulary.formula(Type.FLAG, source));
        return view -> Vocabulary.worded(() -> code.test().of((World) view, Data.EMPTY));
    }

    @Override
    public Step run(Game game, String effect) {
        Statement.Run run = Vocabulary.worded(() -> vocabulary.effect(effect));
        return game.edit(engine.setting().id(), world -> run.on((World) world, Data.EMPTY));
    }

    @Override
    public Step fire(Game game, String entry) {
        Record record = outline.records.get(known(entry));
        if (record == null) {
            Rulebook.PageBuilder page = outline.rulebook.pages.get(entry.substring(Pages.KIND.length() + 1));
            if (page == null || !page.accepts(Data.EMPTY)) {
                throw new IllegalArgumentException(entry + " needs names from what opens it. Fire that instead");
            }
            return game.edit(engine.setting().id(), world -> ((Page) page).open(world, Data.EMPTY));
        }
        Rulebook.Owned<BiConsumer<WorldState, Record>> firing = outline.firings.get(record.getClass());
        if (firing == null) {
            throw new IllegalArgumentException("the plugin that reads " + entry + " has no way to fire it");
        }
        return game.edit(outline.rulebook.mods.get(firing.mod()), world -> {
            world.cite(record);
            firing.code().accept(world, record);
        });
    }

    private String known(String entry) {
        if (!outline.records.containsKey(entry) && !entries().contains(entry)) {
            throw new IllegalArgumentException("nothing that can come up is named " + Spelling.quote(entry) + "."
                    + (entry.contains("/") ? Spelling.suggest(entry, entries()) : " Write it as KIND/ID."));
        }
        return entry;
    }

    @Override
    public Game traced(long seed, Consumer<Change> listener) {
        return engine.newGame(seed, Profile.EMPTY, world -> {
            world.tracer = listener;
            world.detailed = false;
        });
    }

    @Override
    public Game probed(long seed, Consumer<Change> listener, String entry, Consumer<BitSet> held) {
        LinkedCondition condition = outline.conditions.get(known(entry));
        return engine.newGame(seed, Profile.EMPTY, world -> {
            world.tracer = listener;
            world.probe = condition == null ? null : new ClauseProbe(condition, held);
        });
    }

    @Override
    public long draws(Game game) {
        return ((LiveGame) game).world().streams.draws();
    }

    @Override
    public List<Event> timers(Game game) {
        List<Event> timers = new ArrayList<>();
        ((LiveGame) game).world().events.forEach((tick, event) -> timers.add(event));
        return timers;
    }

    @Override
    public boolean hears(Event timer) {
        Topic topic = outline.rulebook.topics.get(timer.id());
        return topic != null
                && topic.isHeard()
                && !outline.rulebook
                        .lacking
                        .getOrDefault(timer.id(), payload -> false)
                        .test(timer.payload());
    }

    @Override
    public Data slices(Game game) {
        return Snapshot.slices(((LiveGame) game).world());
    }

    @Override
    public Bot watched(Bot bot) {
        return owners.computeIfAbsent(bot.getClass(), type -> engine.installed().ownerOf(type.getName()))
                .<Bot>map(mod -> new Watched(bot, mod, outline.rulebook.calls))
                .orElse(bot);
    }

    @Override
    public OptionalDouble number(String path) {
        return new Patch(this).number(path);
    }

    @Override
    public Map<String, String> addOn(String id, Map<String, String> fields) {
        return new Patch(this).files(id, engine, fields);
    }
}
