package dev.wayfare.plugins.creatures;

import dev.wayfare.api.Data;
import dev.wayfare.api.EventKey;
import dev.wayfare.api.Field;
import dev.wayfare.api.Formula;
import dev.wayfare.api.GamePlugin;
import dev.wayfare.api.Panel;
import dev.wayfare.api.Setup;
import dev.wayfare.api.Slice;
import dev.wayfare.api.Text;
import dev.wayfare.api.WorldState;
import dev.wayfare.api.WorldView;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.pf4j.Extension;

/** Keeps the player's creatures, and gives content the verbs to care for the one that is their companion. */
@Extension
public final class Creatures implements GamePlugin {
    /** A creature that an event is about. */
    public record About(String seed, Text name, int level) {}

    /** Emit this to note a creature in the codex. */
    public static final EventKey<About> SIGHTED = EventKey.of("creature-sighted", About.class);

    /** Emit this to bring a creature home. If the home is full and no journal is kept, it only joins the codex. */
    public static final EventKey<About> CAUGHT = EventKey.of("creature-caught", About.class);

    private static final EventKey<About> LEVELLED = EventKey.of("creature-levelled", About.class);
    private static final EventKey<About> EVOLVED = EventKey.of("creature-evolved", About.class);
    static final EventKey<About> RELEASED = EventKey.of("creature-released", About.class);
    static final Slice<Home> HOME = Slice.of("home", new Home(List.of(), 0, List.of()));

    record Rules(
            @Field(fallback = "[]") List<Integer> forms,
            @Field(fallback = "0.1") double growth,
            @Field(fallback = "50") int topLevel,
            @Field(fallback = "50") int happiness,
            @Field(fallback = "30") int room,
            @Field(fallback = "150") int codex,
            @Field(fallback = "false") boolean journal,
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

    record Name(String name) {}

    record Adoption(@Field(refers = "rarities") String rarity) {}

    record Aptitude(@Field(refers = "aptitudes") String aptitude) {}

    private Rules rules;
    private Bestiary bestiary;
    private Journal journal;
    private Household household;

    @Override
    public void init(Setup setup) {
        rules = setup.rules(Rules.class);
        bestiary = new Bestiary(setup, rules);
        journal = new Journal(this, rules);
        household = new Household(this, rules);
        setup.own(HOME);
        setup.own(Journal.NOTES);
        Stream.of(SIGHTED, CAUGHT, LEVELLED, EVOLVED, RELEASED).forEach(setup::emits);
        setup.on(SIGHTED, (world, about) -> world.set(HOME, journal.noting(world, about.seed(), false)));
        setup.on(CAUGHT, (world, about) -> household.welcome(world, about.seed(), about.level()));
        addWords(setup);
        household.addTo(setup);
        if (rules.journal()) {
            addJournalWords(setup);
        }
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
                        .forEach(
                                rarity -> household.welcome(world, journal.newSeed(world, rarity, world.random()), 1)));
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

    private void addJournalWords(Setup setup) {
        setup.function(
                "elements_caught",
                EventKey.Nothing.class,
                Integer.class,
                (view, no) -> journal.kinds(view, creature -> creature.element().id()));
        setup.function(
                "forms_reached",
                EventKey.Nothing.class,
                Integer.class,
                (view, no) -> journal.kinds(view, Creature::form));
        setup.function(
                "rarities_caught",
                EventKey.Nothing.class,
                Integer.class,
                (view, no) -> journal.kinds(view, creature -> creature.rarity().id()));
        setup.verb(
                "name_pet",
                Name.class,
                (world, given) ->
                        home(world).current().ifPresent(pet -> journal.name(world, pet.seed(), given.name())));
    }

    /** The codex with its forms and totals. */
    public Journal journal() {
        return journal;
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
        return journal.named(view, bestiary.creature(view, pet.seed(), pet.level()));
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
            boolean evolved = now.form() > creature(world, pet).form();
            if (evolved) {
                journal.evolved(world, grown);
            }
            world.emit(evolved ? EVOLVED : LEVELLED, about(now));
        }
    }
}
