package dev.wayfare.plugins.actors;

import dev.wayfare.api.EventKey;
import dev.wayfare.api.Field;
import dev.wayfare.api.GamePlugin;
import dev.wayfare.api.Panel;
import dev.wayfare.api.Setup;
import dev.wayfare.api.Stat;
import dev.wayfare.api.WorldState;
import dev.wayfare.api.WorldView;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pf4j.Extension;

/**
 * Keeps the actors, by number from 1. Content changes them with verbs, and other plugins with the methods here, which
 * emit events. Whatever is asked of an actor that is gone does nothing, or gives 0.
 */
@Extension
public final class Actors implements GamePlugin {
    /** One of an actor's own ticks. {@code age} counts them. */
    public record Ticked(int actor, long age) {}

    /** Names an actor, as a payload or as the argument of a verb. */
    public record Ref(int actor) {}

    /** Comes for each tick of each actor, parents before their children. */
    public static final EventKey<Ticked> TICK = EventKey.of("actor-tick", Ticked.class);

    /** An actor is gone. */
    public static final EventKey<Ref> REMOVED = EventKey.of("actor-removed", Ref.class);

    /** An entry of {@code passives.json}. */
    record Passive(@Field(fallback = "{}") Gift gives) {}

    record Add(String kind, int parent, int level, Map<String, List<String>> gifts) {}

    record Endow(int actor, int level, Map<String, List<String>> gifts) {}

    record Plain(
            String kind,
            int parent,
            @Field(refers = "passives") @Nullable String passive) {}

    private static final EventKey<Add> ADD = EventKey.of("actor-add", Add.class);
    private static final EventKey<Endow> ENDOW = EventKey.of("actor-endow", Endow.class);
    private static final EventKey<Ref> REMOVE = EventKey.of("actor-remove", Ref.class);
    private static final EventKey<Ref> REST = EventKey.of("actor-rest", Ref.class);
    private static final int MOST = 10_000;

    private Stat newest;
    private Attributes attributes;
    private Meters meters;
    private Map<String, Status> statuses;
    private Gifts gifts;
    private Holdings holdings;

    @Override
    public void init(Setup setup) {
        setup.own(Actor.ALL);
        newest = setup.counter("numbers", "newest");
        attributes = new Attributes(setup);
        meters = new Meters(setup);
        statuses = setup.content("statuses", Status.class);
        gifts = new Gifts(setup);
        holdings = new Holdings(gifts, attributes, statuses);
        statuses.forEach((id, status) -> define(Status.GROUP, Map.of(id, status.gives())));
        new Statuses(statuses, holdings).addTo(setup);
        Time.addTo(setup, holdings);
        Listeners unused = new Listeners(setup);
        setup.content("passives", Passive.class)
                .forEach((id, passive) -> define("passives", Map.of(id, passive.gives())));
        setup.emits(REMOVED);
        List.of(ADD, ENDOW, REMOVE, REST).forEach(setup::emits);
        setup.on(ADD, this::create);
        setup.on(ENDOW, this::replaceGifts);
        setup.on(REMOVE, Actors::destroy);
        setup.on(REST, this::refresh);
        setup.verb(
                "add_actor",
                Plain.class,
                (world, plain) -> create(
                        world,
                        new Add(
                                plain.kind(),
                                plain.parent(),
                                1,
                                Map.of(
                                        "passives",
                                        Stream.ofNullable(plain.passive()).toList()))));
        setup.verb("vanish", Ref.class, Actors::destroy);
        setup.function("newest_actor", EventKey.Nothing.class, Double.class, (view, none) -> view.get(newest));
        setup.function("actor_age", Ref.class, Long.class, (view, ref) -> age(view, ref.actor()));
    }

    @Override
    public void update(WorldState world) {
        Time.update(world, holdings);
    }

    /** Adds gifts to a group that actors can hold, such as {@code equipment}. Call it only from your {@code init}. */
    public void define(String group, Map<String, Gift> more) {
        gifts.define(group, more);
    }

    /** Adds an actor under a parent's clock, or with 0 under the world's, and returns its number. {@code gifts} are ids by group. */
    public int add(WorldState world, String kind, int parent, int level, Map<String, List<String>> gifts) {
        int id = (int) world.get(newest) + 1;
        world.emit(ADD, new Add(kind, parent, level, gifts));
        return id;
    }

    /** Sets an actor's level, and replaces its gifts of the groups given. */
    public void endow(WorldState world, int actor, int level, Map<String, List<String>> gifts) {
        world.emit(ENDOW, new Endow(actor, level, gifts));
    }

    /** Adds to a meter. {@code by} is the actor that did it, or 0. */
    public void change(WorldState world, int actor, String meter, double amount, int by) {
        world.emit(Meters.CHANGE, new Meters.Change(actor, meter, amount, by));
    }

    /** Lifts all of an actor's statuses, and puts its meters back where they start. */
    public void rest(WorldState world, int actor) {
        world.emit(REST, new Ref(actor));
    }

    /** Removes an actor, and all under its clock. */
    public void remove(WorldState world, int actor) {
        world.emit(REMOVE, new Ref(actor));
    }

    /** An actor, or a blank one if it is gone. */
    public Actor get(WorldView view, int actor) {
        return or(view, actor);
    }

    /** How many ticks of its own an actor has had. */
    public long age(WorldView view, int actor) {
        return Clocks.age(view, actor);
    }

    /** Where one of an actor's meters stands. */
    public double meter(Actor actor, String meter) {
        return meters.get(actor, meter);
    }

    /** An actor's meters, each with its limit. */
    public List<Panel.Row> meters(WorldView view, int actor) {
        return meters.rows(view, actor);
    }

    /** An actor's attributes that have a label, itemised. */
    public List<Panel.Row> attributes(WorldView view, int actor) {
        return attributes.rows(view, actor);
    }

    /** The entries of {@code statuses.json}. */
    public Map<String, Status> statuses() {
        return statuses;
    }

    static Actor or(WorldView view, int actor) {
        return view.get(Actor.ALL).getOrDefault(actor, Actor.BLANK);
    }

    private void create(WorldState world, Add add) {
        if (world.get(Actor.ALL).size() >= MOST) {
            throw new IllegalStateException("there are more than 10,000 actors, which is the limit");
        }
        world.add(newest, 1);
        int id = (int) world.get(newest);
        world.set(
                Actor.ALL, id, new Actor(add.kind(), add.level(), List.of(), Map.of(), Map.of(), List.of(), List.of()));
        Clocks.start(world, id, add.parent());
        replaceGifts(world, new Endow(id, add.level(), add.gifts()));
    }

    private void replaceGifts(WorldState world, Endow endow) {
        Actor actor = world.get(Actor.ALL).get(endow.actor());
        if (actor != null) {
            List<Actor.Held> held = new ArrayList<>(actor.held());
            held.removeIf(each -> endow.gifts().containsKey(each.group()));
            new TreeMap<>(endow.gifts())
                    .forEach((group, ids) -> ids.forEach(id -> held.add(new Actor.Held(group, id, 1, 0, 0, 0))));
            holdings.hold(world, endow.actor(), endow.level(), held);
        }
    }

    private void refresh(WorldState world, Ref ref) {
        holdings.drop(world, ref.actor(), held -> held.group().equals(Status.GROUP));
        Actor actor = world.get(Actor.ALL).get(ref.actor());
        if (actor != null) {
            world.set(Actor.ALL, ref.actor(), actor.measuring(actor.attributes(), Map.of()));
        }
    }

    private static void destroy(WorldState world, Ref ref) {
        if (world.get(Actor.ALL).containsKey(ref.actor())) {
            world.set(Actor.ALL, ref.actor(), null);
            Clocks.remove(world, ref.actor()).forEach(child -> destroy(world, new Ref(child)));
            world.emit(REMOVED, ref);
        }
    }
}
