package dev.wayfare.core.content;

import static java.util.Objects.requireNonNull;

import dev.wayfare.api.Action;
import dev.wayfare.api.Bot;
import dev.wayfare.api.Condition;
import dev.wayfare.api.Data;
import dev.wayfare.api.Dialog;
import dev.wayfare.api.DialogKey;
import dev.wayfare.api.Event;
import dev.wayfare.api.EventKey;
import dev.wayfare.api.Field;
import dev.wayfare.api.Formula;
import dev.wayfare.api.GamePlugin;
import dev.wayfare.api.Input;
import dev.wayfare.api.Panel;
import dev.wayfare.api.Pool;
import dev.wayfare.api.Profile;
import dev.wayfare.api.Roster;
import dev.wayfare.api.Setup;
import dev.wayfare.api.Slice;
import dev.wayfare.api.Stat;
import dev.wayfare.api.Watch;
import dev.wayfare.api.WorldState;
import dev.wayfare.api.WorldView;
import dev.wayfare.api.internal.RecordShape;
import dev.wayfare.core.formula.Calls;
import dev.wayfare.core.formula.Parser;
import dev.wayfare.core.formula.Symbols;
import dev.wayfare.core.formula.Type;
import dev.wayfare.core.formula.Verbs;
import dev.wayfare.core.json.Node;
import dev.wayfare.core.json.Source;
import dev.wayfare.core.mods.ModClasses;
import dev.wayfare.core.mods.Versions;
import dev.wayfare.core.world.Breach;
import dev.wayfare.core.world.Rosters;
import dev.wayfare.core.world.Rulebook;
import dev.wayfare.core.world.StatSlot;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.Predicate;
import org.pf4j.ExtensionPoint;

/** The {@link Setup} that one mod's plugin is handed. */
final class Registration implements Setup {
    /** Stops an {@code init} whose rules are wrong. Their mistakes are already noted. */
    static final class Abandoned extends RuntimeException {}

    /**
     * What the registrations of one assembly have in common.
     *
     * @param claimed the paths of the slices and rosters
     */
    record Shared(
            Lineup lineup,
            ModClasses code,
            Outline outline,
            Linker linker,
            Binder binder,
            Fields fields,
            Rules rules,
            Pages pages,
            Names names,
            Map<Class<?>, GamePlugin> plugins,
            Set<String> claimed,
            List<WeightedPool<?>> pools,
            List<MemoWatch> watches) {
        Shared(
                Lineup lineup,
                ModClasses code,
                Outline outline,
                Linker linker,
                Binder binder,
                Fields fields,
                Rules rules,
                Pages pages,
                Names names) {
            this(
                    lineup,
                    code,
                    outline,
                    linker,
                    binder,
                    fields,
                    rules,
                    pages,
                    names,
                    new HashMap<>(),
                    new HashSet<>(),
                    new ArrayList<>(),
                    new ArrayList<>());
        }
    }

    final String id;

    private final Shared shared;
    private final Outline outline;
    private final Rulebook rules;
    private final int mod;

    private boolean open = true;

    Registration(Shared shared, String id) {
        this.shared = shared;
        this.id = id;
        outline = shared.outline();
        rules = outline.rulebook;
        mod = rules.rank(id);
    }

    /** Runs a plugin's {@code init}. This cannot be used once that has returned. */
    void init(GamePlugin plugin) {
        try {
            rules.calls.into(id, () -> {
                plugin.init(this);
                return plugin;
            });
        } finally {
            open = false;
        }
        shared.plugins().put(plugin.getClass(), plugin);
        if (shared.code().updates(plugin)) {
            rules.updaters.add(new Rulebook.Owned<>(mod, plugin));
        }
    }

    @Override
    public Stat use(Stat stat) {
        requireOpen();
        return shared.names().stat(stat.name(), Source.codeOf(id));
    }

    @Override
    public void own(Slice<?> slice) {
        String path = claim(slice.id(), slice.start(), rules.slices.containsKey(slice));
        rules.slices.put(slice, new Rulebook.SliceSlot(slice, rules.slices.size(), mod, path));
    }

    @Override
    @SuppressWarnings("unchecked")
    public <T extends Record> void own(Slice<T> slice, Slice.Merge<T> merge) {
        own(slice);
        rules.merges.put(slice, (Slice.Merge<Record>) merge);
    }

    @Override
    public void own(Roster<?> roster) {
        String path = claim(roster.id(), roster.blank(), rules.rosters.containsKey(roster));
        rules.rosters.put(roster, new Rosters.Slot(roster.blank(), rules.rosters.size(), mod, path));
    }

    /** Returns the path that a slice or a roster is saved under, once its record is known to be savable. */
    private String claim(String name, Record sample, boolean owned) {
        requireOpen();
        String path = id + "/" + name;
        if (owned || rules.counters.has(path) || !shared.claimed().add(path)) {
            throw new Breach("the slice \"" + name + "\" already has an owner");
        }
        Data.of(sample).as(sample.getClass());
        return path;
    }

    @Override
    public <T extends GamePlugin> T plugin(Class<T> type) {
        requireOpen();
        GamePlugin plugin = shared.plugins().get(type);
        if (plugin == null) {
            throw new Breach("it needs the plugin " + type.getSimpleName() + ". Name its mod in Plugin-Dependencies");
        }
        return type.cast(plugin);
    }

    @Override
    public <T extends ExtensionPoint> List<T> extensions(Class<T> point) {
        requireOpen();
        List<T> found = new ArrayList<>();
        for (Lineup.Member other : shared.lineup().members()) {
            other.plugins().stream().filter(point::isInstance).map(point::cast).forEach(found::add);
            shared.code().create(other.found(), point).stream()
                    .filter(one -> !(one instanceof GamePlugin))
                    .forEach(found::add);
        }
        return List.copyOf(found);
    }

    @Override
    public boolean isFree(String name) {
        requireOpen();
        if (!name.matches("(kinds|events|calls)/.+")) {
            throw new Breach("isFree takes a name that starts with kinds/, events/ or calls/, not \"" + name + "\"");
        }
        return shared.names().claims.isFree(name, id);
    }

    @Override
    public void bot(Bot bot) {
        requireOpen();
        if (rules.bots.putIfAbsent(bot.name(), bot) != null) {
            throw new Breach("there is already a bot named \"" + bot.name() + "\"");
        }
    }

    @Override
    public <T extends Record> Map<String, T> content(String kind, Class<T> type) {
        requireOpen();
        shared.names().claims.use(Claims.KINDS + kind.toLowerCase(Locale.ROOT), id);
        rules.readers.computeIfAbsent(kind, unused -> new HashSet<>()).add(id);
        Map<String, T> entries = rules.calls.aside(() -> shared.binder().kind(kind, type));
        entries.forEach((entry, record) -> outline.records.put(Site.entry(kind, entry), record));
        return entries;
    }

    @Override
    public <T extends Record> Map<String, T> read(String kind, Class<T> part) {
        return borrow(kind, part, false);
    }

    @Override
    public <T extends Record> Map<String, T> extend(String kind, Class<T> more) {
        return borrow(kind, more, true);
    }

    private <T extends Record> Map<String, T> borrow(String kind, Class<T> type, boolean extending) {
        requireOpen();
        rules.readers.computeIfAbsent(kind, unused -> new HashSet<>()).add(id);
        return rules.calls.aside(() -> shared.binder().part(kind, type, extending));
    }

    @Override
    public Stat counter(String table, String key) {
        requireOpen();
        String path = id + "/" + table;
        if (shared.claimed().contains(path)) {
            throw new Breach("\"" + table + "\" is already the id of a slice");
        }
        return rules.counters.of(id, path, key, rules.stats.size());
    }

    @Override
    public <T extends Record> void firing(Class<T> type, BiConsumer<WorldState, T> fire) {
        requireOpen();
        outline.firings.put(type, new Rulebook.Owned<>(mod, (world, entry) -> fire.accept(world, type.cast(entry))));
    }

    @Override
    public <T extends Record> T rules(Class<T> type) {
        requireOpen();
        return rules.calls
                .aside(() -> Optional.ofNullable(shared.rules().ofPlugin(id, type)))
                .orElseThrow(Abandoned::new);
    }

    @Override
    public Formula formula(String source) {
        return formula(source, EventKey.Nothing.class);
    }

    @Override
    public Formula formula(String source, Class<? extends Record> given) {
        requireOpen();
        Site site = shared.linker().codeSite().nested();
        site.links().add(scope -> scope.with("", given));
        return shared.fields().formula(new Node(source, Source.codeOf(id), Source.codeOf(id)), site);
    }

    @Override
    public <T> Pool<T> pool(Map<String, T> entries, Function<T, Condition> when, Function<T, Formula> weight) {
        requireOpen();
        WeightedPool<T> pool = new WeightedPool<>(entries, when, weight);
        shared.pools().add(pool);
        return pool;
    }

    @Override
    public Watch watch(List<Condition> conditions) {
        requireOpen();
        MemoWatch watch = new MemoWatch(conditions);
        shared.watches().add(watch);
        return watch;
    }

    @Override
    public <T extends Record> void dialog(DialogKey<T> key, BiFunction<WorldView, T, Dialog> page) {
        requireOpen();
        shared.pages()
                .define(
                        key.id(),
                        new LinkedPage.Base(
                                mod, key.context(), (view, context) -> page.apply(view, context.as(key.context()))));
    }

    @Override
    public void amend(String page, Amendment amendment) {
        hook(Seams.Space.PAGE, page);
        shared.pages().get(page).amendments.add(new Rulebook.Owned<>(mod, amendment));
    }

    @Override
    public void beforeOpen(String page, BiPredicate<WorldState, Data> allows) {
        hook(Seams.Space.PAGE, page);
        shared.pages().get(page).guards.add(new Rulebook.Owned<>(mod, allows));
    }

    @Override
    public void amendPanel(String panel, Revision<Panel> revision) {
        hook(Seams.Space.PANEL, panel);
        rules.panelRevisions
                .computeIfAbsent(panel, unused -> new ArrayList<>())
                .add(new Rulebook.Owned<>(mod, revision));
    }

    @Override
    public void amendAction(String action, Revision<Action> revision) {
        hook(Seams.Space.ACTION, action);
        rules.actionRevisions
                .computeIfAbsent(action, unused -> new ArrayList<>())
                .add(new Rulebook.Owned<>(mod, revision));
    }

    private void hook(Seams.Space space, String name) {
        requireOpen();
        shared.names().seams.hook(id, space, name);
    }

    @Override
    public void onChoice(String page, BiConsumer<WorldState, String> listener) {
        hook(Seams.Space.PAGE, page);
        shared.pages().get(page).listeners.add(new Rulebook.Owned<>(mod, listener));
    }

    @Override
    public void emits(EventKey<?> event) {
        requireOpen();
        shared.names().claims.use(Claims.EVENTS + event.id(), id);
        shared.names().events.declare(event);
    }

    @Override
    public void ends(String ending) {
        requireOpen();
        outline.endings.add(ending);
    }

    @Override
    public void on(String event, BiConsumer<WorldState, Event> listener) {
        hook(Seams.Space.EVENT, event);
        rules.topic(event).add(mod, Event.class, listener);
    }

    @Override
    public <T extends Record> void on(EventKey<T> event, BiConsumer<WorldState, T> listener) {
        hook(Seams.Space.EVENT, event.id());
        rules.topic(event.id()).add(mod, event.payload(), listener);
        for (RecordShape.Part part : RecordShape.of(event.payload()).parts()) {
            Field field = part.annotation(Field.class);
            if (field != null) {
                Map<String, Set<String>> ids = outline.ids;
                rules.lacking.merge(
                        event.id(),
                        payload -> payload.get(part.name()) instanceof String entry
                                && ids.containsKey(field.refers())
                                && !ids.get(field.refers()).contains(entry),
                        Predicate::or);
            }
        }
    }

    @Override
    public void action(
            String action,
            BiFunction<WorldView, Integer, Optional<Action>> offer,
            BiConsumer<WorldState, Input.Act> effect) {
        requireOpen();
        var taken = rules.actions.putIfAbsent(action, new Rulebook.Owned<>(mod, new Rulebook.Offer(offer, effect)));
        if (taken != null) {
            throw new Breach("the action \"" + action + "\" is already offered by " + rules.mods.get(taken.mod()));
        }
    }

    @Override
    public void holdWhile(Predicate<WorldView> condition) {
        requireOpen();
        rules.holds.add(new Rulebook.Owned<>(mod, condition));
    }

    @Override
    public void panel(String panel, BiFunction<WorldView, Integer, Optional<Panel>> draw) {
        requireOpen();
        rules.panel(panel, mod, draw);
    }

    @Override
    public <A extends Record, R> void function(
            String name, Class<A> arguments, Class<R> result, BiFunction<WorldView, A, R> function) {
        Type type = Type.of(result);
        if (type == null || type == Type.GROUP) {
            throw new Breach("the function \"" + name + "\" must return a number, a Boolean, a String or a Text");
        }
        add(outline.functions, Calls.RESERVED, name, new Symbols.Routine(mod, arguments, type, (world, record) -> {
            Object returned = requireNonNull(function.apply(world, arguments.cast(record)));
            return returned instanceof Boolean
                    ? returned
                    : requireNonNull(Data.EMPTY.with(name, returned).get(name));
        }));
    }

    @Override
    public <A extends Record> void tally(String name, Class<A> arguments, Class<?> result, Function<A, Stat> counter) {
        boolean flag = result == Boolean.class;
        if (!flag && result != Double.class) {
            throw new Breach("the tally \"" + name + "\" must be a Double or a Boolean");
        }
        Function<Record, StatSlot> slot = record -> (StatSlot) counter.apply(arguments.cast(record));
        add(
                outline.functions,
                Calls.RESERVED,
                name,
                new Symbols.Routine(
                        mod,
                        arguments,
                        flag ? Type.FLAG : Type.NUMBER,
                        (world, record) -> {
                            double count = world.get(slot.apply(record));
                            return flag ? (Object) (count > 0) : (Object) count;
                        },
                        slot));
    }

    @Override
    public <A extends Record> void verb(String name, Class<A> arguments, BiConsumer<WorldState, A> verb) {
        add(outline.verbs, Verbs.RESERVED, name, new Symbols.Routine(mod, arguments, null, (world, record) -> {
            verb.accept(world, arguments.cast(record));
            return true;
        }));
    }

    @Override
    public void migrate(String version, BiConsumer<Profile, WorldState> migration) {
        requireOpen();
        if (!Versions.isVersion(version)) {
            throw new Breach("a migration needs a version such as 2.0.0, not \"" + version + "\"");
        }
        rules.migrations.add(new Rulebook.Owned<>(mod, new Rulebook.Migration(version, migration)));
    }

    private void add(Map<String, Symbols.Routine> added, Set<String> builtIn, String name, Symbols.Routine routine) {
        requireOpen();
        shared.names().claims.use(Claims.CALLS + name, id);
        for (RecordShape.Part parameter : RecordShape.of(routine.arguments()).parts()) {
            if (Type.of(parameter.type().raw()) == null && parameter.type().raw() != Object.class) {
                throw new Breach("formulas cannot supply the parameter \"" + parameter.name() + "\" of " + name);
            }
        }
        if (!Parser.isName(name) || builtIn.contains(name) || added.putIfAbsent(name, routine) != null) {
            throw new Breach("\"" + name + "\" is taken, or is not a name that formulas can call");
        }
    }

    private void requireOpen() {
        if (!open) {
            throw new Breach("used its Setup after init had returned");
        }
    }
}
