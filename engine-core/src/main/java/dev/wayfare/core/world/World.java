package dev.wayfare.core.world;

import static java.util.Objects.requireNonNull;

import dev.wayfare.api.Breakdown;
import dev.wayfare.api.Change;
import dev.wayfare.api.Cue;
import dev.wayfare.api.Data;
import dev.wayfare.api.DialogKey;
import dev.wayfare.api.EventKey;
import dev.wayfare.api.GamePlugin;
import dev.wayfare.api.LogLine;
import dev.wayfare.api.Page;
import dev.wayfare.api.RandomStream;
import dev.wayfare.api.Roster;
import dev.wayfare.api.Slice;
import dev.wayfare.api.Stat;
import dev.wayfare.api.Text;
import dev.wayfare.api.Tone;
import dev.wayfare.api.WorldState;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A game's whole state. Between {@link #begin} and {@link #commit} it can be written, and every write undone. */
public final class World extends Attribution implements WorldState {

    public final long seed;
    public final Streams streams;
    public final Slices slices;
    public final Rosters rosters;
    public final Events events;
    public final Dialogs dialogs = new Dialogs(this);

    /** The results that are remembered until a stat changes: see {@link Rulebook#remembered}. */
    public final double[] results;

    public long ticks;
    public long inputs;
    public boolean started;
    public Log log = Log.EMPTY;
    public @Nullable String ending;

    /** What a save held for mods that are absent. It is only carried along. */
    public Data dormant = Data.EMPTY;

    /** A save's counts for keys that no plugin has now, by table. They wait for their entries to come back. */
    Map<String, Map<String, Double>> unclaimed = Map.of();

    public final Nesting nesting = new Nesting();

    private final Numbers numbers;
    private final Words words;
    private final double[] stats;
    private final List<Runnable> undo = new ArrayList<>();
    private final List<Cue> cues = new ArrayList<>();

    private long ticksBefore;
    private long inputsBefore;
    private boolean writable;

    public World(Rulebook rules, long seed) {
        this(rules, seed, rules.starts, rules.startingSlices);
    }

    private World(Rulebook rules, long seed, double[] start, Record[] records) {
        super(rules);
        this.seed = seed;
        numbers = new Numbers(rules, start);
        words = new Words(rules.words);
        stats = numbers.stats;
        results = numbers.results;
        events = new Events(this, rules);
        streams = new Streams(seed, rules.mods);
        slices = new Slices(this, records);
        rosters = new Rosters(this, rules.rosters.size());
    }

    /** An independent copy, whose streams are those of a seed. */
    public World copy(long newSeed) {
        World copy = new World(rules, newSeed, stats, slices.records());
        copy.numbers.learnFrom(numbers);
        streams.copyTo(copy.streams);
        rosters.copyTo(copy.rosters);
        events.forEach(copy.events::add);
        copy.events.waiting = events.waiting;
        copy.words.held = words.held;
        copy.ticks = ticks;
        copy.inputs = inputs;
        copy.started = started;
        copy.dialogs.restore(dialogs.queue());
        copy.log = log;
        copy.ending = ending;
        copy.dormant = dormant;
        copy.unclaimed = unclaimed;
        return copy;
    }

    void begin() {
        enter();
        numbers.begin();
        streams.begin();
        nesting.begin();
        events.happened.clear();
        ticksBefore = ticks;
        inputsBefore = inputs;
        mod = rules.setting;
        caller = -1;
        writable = true;
    }

    /** Ends the writing, and proves that what was written can be saved. */
    void freeze() {
        writable = false;
        if (!undo.isEmpty()) {
            rosters.check();
            slices.check();
        }
    }

    List<Cue> commit() {
        leave();
        if (undo.isEmpty()) {
            return List.of();
        }
        List<Cue> given = cues.isEmpty() ? List.of() : List.copyOf(cues);
        cues.clear();
        undo.clear();
        rosters.commit();
        return given;
    }

    void rollBack() {
        leave();
        events.happened.clear();
        numbers.undo();
        streams.undo();
        while (!undo.isEmpty()) {
            undo.remove(undo.size() - 1).run();
        }
        ticks = ticksBefore;
        inputs = inputsBefore;
        writable = false;
    }

    /** Runs one tick: see {@link GamePlugin#update}. */
    void tick() {
        ticks++;
        events.tick();
        rules.updating.update(this);
    }

    /** Hands over to a mod's {@code update}, unless the game has ended. */
    boolean takeTurn(int next) {
        if (ending != null) {
            return false;
        }
        run(next);
        return true;
    }

    @Override
    public void cite(Record entry) {
        if (tracer != null) {
            cite(rules.places.get(entry));
        }
    }

    /** Calls a mod's function or verb for a formula, which a tool may be working out between steps. */
    public Object call(int owner, BiFunction<World, Record, Object> code, Record arguments) {
        int outer = caller;
        caller = mod;
        mod = owner;
        Object result = isBusy() ? code.apply(this, arguments) : looking(() -> code.apply(this, arguments));
        mod = caller;
        caller = outer;
        return result;
    }

    public double number(int slot) {
        return stats[slot];
    }

    /** A count of the writes to stats and counters, for {@link #writtenSince}. */
    public long writes() {
        return numbers.writes();
    }

    /** Visits each stat and counter that has been written since then, unless the journal no longer has them all. */
    public boolean writtenSince(long writes, Consumer<StatSlot> visitor) {
        return numbers.writtenSince(writes, rules.slots, visitor);
    }

    /** Keeps a result until one of the stats that it came from is written. */
    public void remember(int index, double result, int[] from) {
        numbers.remember(index, result, from);
    }

    /** Writes a stat outside any step, as loading does. */
    public void restore(StatSlot slot, double number) {
        numbers.write(slot, slot.fit(number));
    }

    /** The same for a value as {@link Data} holds it. Says whether the stat can hold such a thing at all. */
    public boolean restore(StatSlot slot, Object plain) {
        if (plain instanceof String word && slot.objection(word) == null) {
            words.put(slot, word);
            numbers.write(slot, StatSlot.digest(word));
            return true;
        } else if (slot.wording == null && (plain instanceof Double || plain instanceof Boolean)) {
            restore(slot, plain instanceof Double number ? number.doubleValue() : plain.equals(true) ? 1.0 : 0.0);
            return true;
        }
        return false;
    }

    /** What a stat holds, as {@link Data} would hold it. */
    public Object plain(StatSlot slot) {
        double number = stats[slot.index()];
        return slot.wording != null
                ? words.held.get(slot.wording.place())
                : slot.flag() ? (Object) (number != 0) : (Object) number;
    }

    @Override
    public String word(Stat stat) {
        if (plain(rules.slot(stat)) instanceof String word) {
            return word;
        }
        throw new IllegalArgumentException("the stat \"" + stat.name() + "\" holds no word");
    }

    @Override
    public void set(Stat stat, String word) {
        StatSlot slot = rules.slot(stat);
        String objection = slot.fixed ? "is an option" : slot.objection(word);
        if (objection != null) {
            throw new Breach("wrote a word to \"" + slot.name() + "\", which " + objection);
        }
        List<String> old = words.held;
        onUndo(() -> words.held = old);
        restore(slot, word);
        trace(slot.part(), word);
    }

    @Override
    public long ticks() {
        return ticks;
    }

    @Override
    public double get(Stat stat) {
        return stats[rules.slot(stat).index()];
    }

    @Override
    @SuppressWarnings("unchecked")
    public <T extends Record> T get(Slice<T> slice) {
        return (T) slices.get(rules.slot(slice));
    }

    @Override
    public <T extends Record> NavigableMap<Integer, T> get(Roster<T> roster) {
        return rosters.get(roster);
    }

    @Override
    public <T extends Record> void set(Roster<T> roster, int key, @Nullable T record) {
        requireStep();
        rosters.set(roster, key, record);
    }

    @Override
    public boolean hasDialog() {
        return !dialogs.isEmpty();
    }

    @Override
    public Optional<String> ending() {
        return Optional.ofNullable(ending);
    }

    @Override
    public List<LogLine> logAfter(long number) {
        return log.after(number, rules.logLines);
    }

    @Override
    public void set(Stat stat, double number) {
        write(rules.slot(stat), number);
    }

    @Override
    public void add(Stat stat, double amount) {
        StatSlot slot = rules.slot(stat);
        write(slot, stats[slot.index()] + amount);
    }

    /** Writes a stat of these rules. */
    public void write(StatSlot slot, double number) {
        if (!writable || !Double.isFinite(number) || slot.fixed || slot.wording != null) {
            refuseWrite(slot, number);
        }
        numbers.write(slot, slot.fit(number));
        if (tracer != null && (detailed || slot.index() < rules.stats.size())) {
            trace(slot.part(), plain(slot));
        }
    }

    private void refuseWrite(StatSlot slot, double number) {
        requireStep();
        String why = slot.fixed ? "an option" : slot.wording != null ? "a word" : "not a finite number";
        throw new Breach("wrote " + number + " to \"" + slot.name() + "\", which is " + why);
    }

    @Override
    public <T extends Record> void set(Slice<T> slice, T record) {
        requireStep();
        slices.set(rules.slot(slice), record);
    }

    @Override
    public RandomStream random() {
        requireStep();
        detail("streams", "");
        return streams.of(mod);
    }

    @Override
    public RandomStream random(String name) {
        requireStep();
        detail("streams", name);
        return streams.of(mod, name);
    }

    @Override
    public boolean roll(Breakdown odds) {
        boolean won = random().chance(odds.total());
        if (tracer != null) {
            trace(Change.ROLLED, Data.EMPTY.with("odds", odds.total()).with("won", won));
        }
        return won;
    }

    @Override
    public void log(Text text, Tone tone) {
        log(text, tone, log);
    }

    /** Logs a line as if that had been done when the log was {@code earlier}, within this step. */
    @SuppressWarnings("ReferenceEquality")
    public void log(Text text, Tone tone, Log earlier) {
        Log old = log;
        onUndo(() -> log = old);
        Text stamp = rules.logStamp == null ? null : rules.logStamp.text(this);
        LogLine line = new LogLine(log.nextNumber(), ticks, stamp, requireNonNull(text), requireNonNull(tone));
        log = earlier == log ? log.plus(line, rules.logLines) : log.plus(line, earlier, rules.logLines);
    }

    @Override
    public <T extends Record> void open(DialogKey<T> page, T context) {
        tryOpen(page, context);
    }

    @Override
    public <T extends Record> boolean tryOpen(DialogKey<T> page, T context) {
        if (!(rules.pages.get(page.id()) instanceof Page registered)) {
            throw new Breach("opened the page \"" + page.id() + "\" without registering it with setup.dialog");
        }
        return registered.tryOpen(this, Data.of(context));
    }

    @Override
    public <T extends Record> void emit(EventKey<T> event, T payload) {
        requireStep();
        events.emit(event.id(), rules.topics.get(event.id()), payload);
    }

    @Override
    public <T extends Record> void schedule(long delay, EventKey<T> event, T payload) {
        events.schedule(delay, event.id(), payload instanceof EventKey.Nothing ? Data.EMPTY : Data.of(payload));
    }

    @Override
    public void cue(String kind, Data data) {
        onUndo(cues::clear);
        cues.add(new Cue(kind, data));
    }

    @Override
    public void end(String id) {
        if (ending == null) {
            onUndo(() -> ending = null);
            ending = requireNonNull(id);
            Arrays.fill(results, Double.NaN);
            detail("ending", id);
        }
    }

    @Override
    public void refuse(Text reason) {
        throw new Refusal(reason);
    }

    void onUndo(Runnable restore) {
        requireStep();
        undo.add(restore);
    }

    private void requireStep() {
        if (!writable) {
            throw new Breach("tried to change the world, or to draw a random number, where it may only look");
        }
    }
}
