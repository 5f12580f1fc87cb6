package dev.wayfare.plugins.creatures;

import dev.wayfare.api.Action;
import dev.wayfare.api.Choice;
import dev.wayfare.api.Data;
import dev.wayfare.api.EventKey;
import dev.wayfare.api.Field;
import dev.wayfare.api.Formula;
import dev.wayfare.api.GamePlugin;
import dev.wayfare.api.Input;
import dev.wayfare.api.Panel;
import dev.wayfare.api.Setup;
import dev.wayfare.api.Slice;
import dev.wayfare.api.Text;
import dev.wayfare.api.WorldState;
import dev.wayfare.api.WorldView;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pf4j.Extension;

/** Keeps the player's creatures, and gives content the verbs to care for the one that is their companion. */
@Extension
public final class Creatures implements GamePlugin {
    /** A creature that an event is about. */
    public record About(String seed, Text name, int level) {}

    /** Emit this to note a creature in the codex. */
    public static final EventKey<About> SIGHTED = EventKey.of("creature-sighted", About.class);

    /** Emit this to bring a creature home. If the home is full, it only joins the codex. */
    public static final EventKey<About> CAUGHT = EventKey.of("creature-caught", About.class);

    private static final EventKey<About> LEVELLED = EventKey.of("creature-levelled", About.class);
    private static final EventKey<About> EVOLVED = EventKey.of("creature-evolved", About.class);
    private static final EventKey<About> RELEASED = EventKey.of("creature-released", About.class);
    private static final Slice<Home> HOME = Slice.of("home", new Home(List.of(), 0, List.of()));

    record Rules(
            @Field(fallback = "[]") List<Integer> forms,
            @Field(fallback = "0.1") double growth,
            @Field(fallback = "50") int topLevel,
            @Field(fallback = "50") int happiness,
            @Field(fallback = "30") int room,
            @Field(fallback = "150") int codex,
            @Field(fallback = "{}") Sculptor.Odds sprite,

            @Field(fallback = "\"10 * level\"", given = Level.class)
            Formula experience) {
        Rules {
            if (room < 1 || codex < 1 || topLevel > 1000) {
                throw new IllegalArgumentException("\"room\" and \"codex\" are from 1, and \"topLevel\" is up to 1000");
            }
        }
    }

    record Level(int level) {}

    record Amount(double amount) {}

    record Adoption(@Field(refers = "rarities") String rarity) {}

    record Aptitude(@Field(refers = "aptitudes") String aptitude) {}

    private Rules rules;
    private Bestiary bestiary;

    @Override
    public void init(Setup setup) {
        rules = setup.rules(Rules.class);
        bestiary = new Bestiary(setup, rules);
        setup.own(HOME);
        Stream.of(SIGHTED, CAUGHT, LEVELLED, EVOLVED, RELEASED).forEach(setup::emits);
        setup.on(SIGHTED, (world, about) -> world.set(HOME, home(world).noting(about.seed(), false, rules.codex())));
        setup.on(CAUGHT, (world, about) -> welcome(world, about.seed(), about.level()));
        addWords(setup);
        setup.action(
                "companion",
                (view, player) -> offer(view, "creatures.companion"),
                (world, act) -> world.set(
                        HOME,
                        new Home(home(world).pets(), place(act), home(world).codex())));
        setup.action("release", (view, player) -> offer(view, "creatures.release"), (world, act) -> {
            About about = about(creature(world, home(world).pets().get(place(act))));
            world.set(HOME, home(world).without(place(act)));
            world.emit(RELEASED, about);
        });
        Portraits portraits = new Portraits(this);
        setup.panel("scene", view -> portraits.scene(view, Optional.empty()));
        setup.panel("codex", view -> Optional.of(portraits.codex(view)));
    }

    private void addWords(Setup setup) {
        Class<EventKey.Nothing> none = EventKey.Nothing.class;
        setup.function(
                "pets", none, Integer.class, (view, no) -> home(view).pets().size());
        setup.function(
                "pet_room",
                none,
                Integer.class,
                (view, no) -> rules.room() - home(view).pets().size());
        setup.function(
                "pet_level",
                none,
                Integer.class,
                (view, no) -> home(view).current().map(Home.Pet::level).orElse(0));
        setup.function(
                "pet_happiness",
                none,
                Integer.class,
                (view, no) -> home(view).current().map(Home.Pet::happiness).orElse(0));
        setup.function(
                "pet_name",
                none,
                Text.class,
                (view, no) -> companion(view).map(Creature::name).orElse(Text.verbatim("")));
        setup.function(
                "pet_aptitude",
                Aptitude.class,
                Integer.class,
                (view, asked) -> companion(view)
                        .map(pet -> pet.aptitudes().get(asked.aptitude()))
                        .orElse(0));
        setup.verb(
                "adopt",
                Adoption.class,
                (world, asked) -> bestiary.rarities().stream()
                        .filter(rarity -> rarity.id().equals(asked.rarity()))
                        .forEach(rarity -> welcome(world, bestiary.seedOf(rarity, world.random()), 1)));
        setup.verb(
                "cheer",
                Amount.class,
                (world, by) -> home(world)
                        .current()
                        .ifPresent(pet -> world.set(HOME, home(world).withCurrent(pet.cheered(by.amount())))));
        setup.verb(
                "cheer_all",
                Amount.class,
                (world, by) -> world.set(
                        HOME,
                        home(world)
                                .withPets(home(world).pets().stream()
                                        .map(pet -> pet.cheered(by.amount()))
                                        .toList())));
        setup.verb(
                "train",
                Amount.class,
                (world, by) -> home(world).current().ifPresent(pet -> train(world, pet, by.amount())));
    }

    /** The generator. */
    public Bestiary bestiary() {
        return bestiary;
    }

    /** The player's collection. */
    public Home home(WorldView view) {
        return view.get(HOME);
    }

    /** The creature that a pet has grown into. */
    public Creature creature(WorldView view, Home.Pet pet) {
        return bestiary.creature(view, pet.seed(), pet.level());
    }

    /** The companion, unless the home is empty. */
    public Optional<Creature> companion(WorldView view) {
        return home(view).current().map(pet -> creature(view, pet));
    }

    /** The experience that it takes to leave a level. */
    public int experienceToLeave(WorldView view, int level) {
        return (int) Math.max(1, Math.round(rules.experience().number(view, Data.of(new Level(level)))));
    }

    /** The companion's picture and numbers, with another creature facing it if there is one. */
    public Optional<Panel> scene(WorldView view, Optional<Creature> other) {
        return new Portraits(this).scene(view, other);
    }

    /** What to say of a creature in an event. */
    public static About about(Creature creature) {
        return new About(creature.seed(), creature.name(), creature.level());
    }

    private void welcome(WorldState world, String seed, int level) {
        Home home = home(world).noting(seed, true, rules.codex());
        List<Home.Pet> pets = new ArrayList<>(home.pets());
        if (pets.size() < rules.room()) {
            pets.add(new Home.Pet(seed, level, 0, 0).cheered(rules.happiness()));
        }
        world.set(HOME, home.withPets(pets));
    }

    private void train(WorldState world, Home.Pet pet, double amount) {
        int level = pet.level();
        double experience = Math.max(0, pet.experience() + amount);
        for (; level < rules.topLevel() && experience >= experienceToLeave(world, level); level++) {
            experience -= experienceToLeave(world, level);
        }
        Home.Pet grown = new Home.Pet(
                pet.seed(), level, level < rules.topLevel() ? (int) Math.round(experience) : 0, pet.happiness());
        world.set(HOME, home(world).withCurrent(grown));
        if (level > pet.level()) {
            Creature now = creature(world, grown);
            world.emit(now.form() > creature(world, pet).form() ? EVOLVED : LEVELLED, about(now));
        }
    }

    /** A pick among all but the companion. */
    private Optional<Action> offer(WorldView view, String key) {
        Home home = home(view);
        List<Choice> others = IntStream.range(0, home.pets().size())
                .filter(place -> place != home.companion())
                .mapToObj(place -> Choice.of(
                        String.valueOf(place),
                        Portraits.title(view, creature(view, home.pets().get(place)))))
                .toList();
        return others.isEmpty()
                ? Optional.empty()
                : Optional.of(Action.of(Text.of(key), new Action.OneOf("pet", Text.of(key), others)));
    }

    private static int place(Input.Act act) {
        return Integer.parseInt(String.valueOf(act.arguments().get("pet")));
    }
}
