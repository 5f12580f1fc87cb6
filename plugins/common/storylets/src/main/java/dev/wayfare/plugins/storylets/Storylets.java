package dev.wayfare.plugins.storylets;

import static java.util.Objects.requireNonNull;

import dev.wayfare.api.Data;
import dev.wayfare.api.Event;
import dev.wayfare.api.EventKey;
import dev.wayfare.api.Field;
import dev.wayfare.api.Formula;
import dev.wayfare.api.GamePlugin;
import dev.wayfare.api.Pool;
import dev.wayfare.api.Setup;
import dev.wayfare.api.Stat;
import dev.wayfare.api.WorldState;
import dev.wayfare.api.WorldView;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.pf4j.Extension;

/** Brings up the entries of {@code storylets.json}: by priority, from the pool, at events, or when content asks. */
@Extension
public final class Storylets implements GamePlugin {
    record Rules(
            @Field(fallback = "1") Formula chance,
            @Field(fallback = "12") int recent) {
        Rules {
            if (recent < 0) {
                throw new IllegalArgumentException("\"recent\" cannot be below 0");
            }
        }
    }

    record Named(@Field(refers = KIND) String id) {}

    record Chosen(
            @Field(refers = KIND) String id,
            @Field(refers = KIND + "/choices") String choice) {}

    record Asked(
            @Field(refers = KIND, opens = true) String id,
            @Nullable Double ticks) {}

    private static final String KIND = "storylets";
    private static final EventKey<Named> DUE = EventKey.of("storylets-due", Named.class);

    private final Map<String, Story> stories = new LinkedHashMap<>();
    private Rules rules;
    private Story[] urgent;
    private Pool<Story> pool;
    private Stat draws;

    @Override
    public void init(Setup setup) {
        Map<String, Storylet> entries = setup.content(KIND, Storylet.class);
        addWords(setup);
        rules = setup.rules(Rules.class);
        draws = setup.counter("pool", "(draws)");
        entries.forEach((id, entry) -> stories.put(id, new Story(entry, setup, rules.recent() > 0)));

        Comparator<Story> byPriority = Comparator.comparingDouble(story -> -story.entry.priority());
        stories.values().stream()
                .filter(story -> story.entry.on() != null)
                .sorted(byPriority)
                .forEach(story ->
                        setup.on(requireNonNull(story.entry.on()), (world, event) -> tryAt(event, story, world)));
        Map<String, Story> pooled = new TreeMap<>(stories);
        pooled.values().removeIf(story -> story.entry.on() != null);
        urgent = pooled.values().stream()
                .filter(story -> story.entry.priority() > 0)
                .sorted(byPriority)
                .toArray(Story[]::new);
        pooled.values().removeIf(story -> story.entry.priority() > 0);
        pool = setup.pool(pooled, story -> story.when, story -> story.entry.weight());
        setup.firing(Storylet.class, (world, entry) -> story(entry.id()).fire(world, Data.EMPTY));
    }

    private void addWords(Setup setup) {
        setup.tally("seen", Named.class, Boolean.class, named -> story(named.id()).seen);
        setup.tally("times_seen", Named.class, Double.class, named -> story(named.id()).seen);
        setup.function(
                "chose",
                Chosen.class,
                Boolean.class,
                (view, asked) -> story(asked.id()).chose(view, asked.choice()));
        setup.verb("story", Asked.class, (world, asked) -> {
            long ticks = asked.ticks() == null ? 0 : Math.round(asked.ticks());
            if (ticks > 0) {
                world.schedule(ticks, DUE, new Named(asked.id()));
            } else {
                story(asked.id()).fire(world, Data.EMPTY);
            }
        });
        setup.emits(DUE);
        setup.on(DUE, (world, due) -> {
            // A saved game may be waiting for a storylet whose mod has gone.
            if (stories.containsKey(due.id())) {
                story(due.id()).fire(world, Data.EMPTY);
            }
        });
    }

    @Override
    public void update(WorldState world) {
        if (world.hasDialog()) {
            return;
        }
        for (Story story : urgent) {
            if (story.isAvailable(world) && story.when.holds(world)) {
                story.fire(world, Data.EMPTY);
                return;
            }
        }
        if (world.random().chance(rules.chance().number(world))) {
            draw(world);
        }
    }

    private void draw(WorldState world) {
        Optional<Story> drawn = pool.draw(world, story -> story.isAvailable(world) && !isRecent(story, world));
        if (drawn.isEmpty() && world.is(draws)) {
            drawn = pool.draw(world, story -> story.isAvailable(world));
        }
        if (drawn.isPresent()) {
            Story story = drawn.get();
            if (story.drawn != null) {
                world.add(draws, 1);
                world.set(story.drawn, world.get(draws));
            }
            story.fire(world, Data.EMPTY);
        }
    }

    private boolean isRecent(Story story, WorldView view) {
        return story.drawn != null && view.is(story.drawn) && view.get(draws) - view.get(story.drawn) < rules.recent();
    }

    /** Each rolls on a stream of its own, so that one add-on's stories do not shift another's. */
    private static void tryAt(Event event, Story story, WorldState world) {
        Data given = event.given();
        Formula chance = story.entry.chance();
        if (story.isAvailable(world)
                && story.when.holds(world, given)
                && (chance == null || world.random(story.entry.id()).chance(chance.number(world, given)))) {
            story.fire(world, given);
        }
    }

    private Story story(String id) {
        return requireNonNull(stories.get(id), id);
    }
}
