package dev.wayfare.core.world;

import dev.wayfare.api.Action;
import dev.wayfare.api.Bot;
import dev.wayfare.api.Data;
import dev.wayfare.api.EventKey;
import dev.wayfare.api.GamePlugin;
import dev.wayfare.api.Input;
import dev.wayfare.api.Panel;
import dev.wayfare.api.Phrase;
import dev.wayfare.api.Profile;
import dev.wayfare.api.Roster;
import dev.wayfare.api.Setup;
import dev.wayfare.api.Slice;
import dev.wayfare.api.Stat;
import dev.wayfare.api.Text;
import dev.wayfare.api.WorldState;
import dev.wayfare.api.WorldView;
import dev.wayfare.core.json.Spelling;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** All that a set of mods registered. It is filled while loading, then only read, by every game of the engine. */
public final class Rulebook {
    /** Code, and the place in load order of the mod that it runs as. */
    public record Owned<T>(int mod, T code) {}

    /** An action's two halves. */
    public record Offer(
            BiFunction<WorldView, Integer, Optional<Action>> offer, BiConsumer<WorldState, Input.Act> effect) {}

    /** Code for the saves in which its mod is older than a version. */
    public record Migration(String version, BiConsumer<Profile, WorldState> code) {}

    /** A slice, saved under {@code path}. */
    public record SliceSlot(Slice<?> slice, int index, int mod, String path) {
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof SliceSlot slot && slot.index == index;
        }

        @Override
        public int hashCode() {
            return index;
        }
    }

    /** Builds the dialog of an open page. */
    public interface PageBuilder {
        /** Whether no plugin has a part in building it. */
        boolean isAllContent();

        /** Builds it. If the dialog has no open choice, it leaves the mod to blame as the world's current one. */
        Shown build(World world, Data context);

        /** Whether a context from a save still holds what the page needs. */
        boolean accepts(Data context);

        /** The names in its context that hold entries, each with their collection. */
        Map<String, String> entries();
    }

    /** The ids of the mods that play, in load order. */
    public final List<String> mods;

    /** The setting's place among them. */
    public final int setting;

    public final Map<String, StatSlot> stats = new LinkedHashMap<>();
    public final IdentityHashMap<Slice<?>, SliceSlot> slices = new IdentityHashMap<>();
    public final IdentityHashMap<Slice<?>, Slice.Merge<Record>> merges = new IdentityHashMap<>();
    public final IdentityHashMap<Roster<?>, Rosters.Slot> rosters = new IdentityHashMap<>();
    public final Map<String, Bot> bots = new TreeMap<>();
    public final Map<String, Topic> topics = new HashMap<>();
    public final Map<String, PageBuilder> pages = new HashMap<>();
    public final Map<String, Owned<Offer>> actions = new LinkedHashMap<>();

    /** By id, latest first. */
    public final Map<String, List<Owned<BiFunction<WorldView, Integer, Optional<Panel>>>>> panels =
            new LinkedHashMap<>();

    public final Map<String, List<Owned<Setup.Revision<Panel>>>> panelRevisions = new LinkedHashMap<>();
    public final Map<String, List<Owned<Setup.Revision<Action>>>> actionRevisions = new HashMap<>();
    public final List<Owned<GamePlugin>> updaters = new ArrayList<>();
    public final List<Owned<Predicate<WorldView>>> holds = new ArrayList<>();

    public final List<Owned<Migration>> migrations = new ArrayList<>();

    /** By event, the same of its payload as {@link PageBuilder#entries}. */
    public final Map<String, Map<String, String>> entriesOfEvents = new HashMap<>();

    /** The kinds that are collections. */
    public final Set<String> collections = new HashSet<>();

    /** For each kind of content, the mods whose plugins read it. */
    public final Map<String, Set<String>> readers = new HashMap<>();

    /** For each result that worlds remember,  the stats that it was computed from. */
    public final List<int[]> remembered = new ArrayList<>();

    public final Counters counters = new Counters();
    public final ModCalls calls;

    /** Where each entry that a plugin was given is written. */
    public final IdentityHashMap<Record, Place> places = new IdentityHashMap<>();

    /** Whether the entry that a scheduled event is about is not there, by the event's id. */
    public final Map<String, Predicate<Data>> lacking = new HashMap<>();

    /** For each event that a host may send, why a payload is refused. */
    public final Map<String, BiFunction<World, Data, Optional<Text>>> hostEvents = new HashMap<>();

    public Culprits culprits = Culprits.NONE;
    public @Nullable Phrase logStamp;
    public int logLines = 200;

    private final Map<String, Integer> ranks = new HashMap<>();
    /** The starting word of each stat that holds one. */
    public final List<String> words = new ArrayList<>();

    StatSlot[] slots = {};
    double[] starts = {};
    Record[] startingSlices = {};
    Updaters updating = new Updaters(List.of());
    final Topic tick = topic(EventKey.TICK.id());
    final Topic input = topic(EventKey.INPUT.id());
    final Topic dialogClosed = topic(EventKey.DIALOG_CLOSED.id());

    public Rulebook(List<String> mods, String setting, ModCalls calls) {
        this.calls = calls;
        this.mods = List.copyOf(mods);
        mods.forEach(mod -> ranks.put(mod, ranks.size()));
        this.setting = rank(setting);
    }

    /** A mod's place in load order, or -1 if it does not play. */
    public int rank(String mod) {
        return ranks.getOrDefault(mod, -1);
    }

    /** Lays out the tables that steps use. Call it once everything is registered. */
    public void seal() {
        slots = Stream.concat(stats.values().stream(), counters.slots.stream()).toArray(StatSlot[]::new);
        starts = Arrays.stream(slots).mapToDouble(StatSlot::start).toArray();
        startingSlices = new Record[slices.size()];
        slices.values()
                .forEach(slot -> startingSlices[slot.index()] = slot.slice().start());
        Map<Integer, IntStream.Builder> readers = new HashMap<>();
        for (int result = 0; result < remembered.size(); result++) {
            for (int stat : remembered.get(result)) {
                readers.computeIfAbsent(stat, unused -> IntStream.builder()).add(result);
            }
        }
        readers.forEach((stat, results) -> slots[stat].readers = results.build().toArray());
        Arrays.stream(slots).forEach(slot -> slot.rules = this);
        updating = new Updaters(updaters);
    }

    /** Adds a way to draw a panel, in front of any earlier one. */
    public void panel(String id, int mod, BiFunction<WorldView, Integer, Optional<Panel>> draw) {
        panels.computeIfAbsent(id, unused -> new ArrayList<>()).add(0, new Owned<>(mod, draw));
    }

    /** The topic of an event, to add a listener to while loading. */
    public Topic topic(String event) {
        return topics.computeIfAbsent(event, Topic::new);
    }

    /** Resolves a handle. One from another engine falls through to its name. */
    public StatSlot slot(Stat stat) {
        return stat instanceof StatSlot slot && slot.rules == this ? slot : slotByName(stat);
    }

    private StatSlot slotByName(Stat stat) {
        StatSlot slot = stats.get(stat.name());
        if (slot == null) {
            throw new IllegalArgumentException(
                    "no stat is named \"" + stat.name() + "\"." + Spelling.suggest(stat.name(), stats.keySet()));
        }
        return slot;
    }

    SliceSlot slot(Slice<?> slice) {
        SliceSlot slot = slices.get(slice);
        if (slot == null) {
            throw new IllegalArgumentException(
                    "no mod owns the slice \"" + slice.id() + "\": pass this same Slice object to setup.own");
        }
        return slot;
    }
}
