package dev.wayfare.plugins.creatures;

import dev.wayfare.api.RandomStream;
import dev.wayfare.api.Slice;
import dev.wayfare.api.Text;
import dev.wayfare.api.WorldState;
import dev.wayfare.api.WorldView;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What is known of the player's creatures beyond the {@link Home}: their names, the forms that they reached, and the totals. */
public final class Journal {
    /** A creature in the codex, in one of its forms. */
    public record Entry(Creature creature, boolean caught) {}

    /** How many creatures have been seen and caught in all, and how many of those the codex no longer lists. */
    public record Totals(int seen, int caught, int forgotten) {}

    /** @param levels for each seed, the level at which it last evolved */
    record Notes(Map<String, String> names, Map<String, Integer> levels, int forgotten, int forgottenCaught) {
        /** An empty name is none. */
        Notes naming(String seed, String name) {
            return new Notes(with(names, seed, name.isEmpty() ? null : name), levels, forgotten, forgottenCaught);
        }

        Notes evolving(String seed, int level) {
            return new Notes(names, with(levels, seed, level), forgotten, forgottenCaught);
        }

        Notes forgetting(Home.Met met) {
            return new Notes(
                    names, with(levels, met.seed(), null), forgotten + 1, forgottenCaught + (met.caught() ? 1 : 0));
        }

        private static <T> Map<String, T> with(Map<String, T> bySeed, String seed, @Nullable T value) {
            Map<String, T> changed = new HashMap<>(bySeed);
            changed.compute(seed, (same, old) -> value);
            return Map.copyOf(changed);
        }
    }

    static final Slice<Notes> NOTES = Slice.of("journal", new Notes(Map.of(), Map.of(), 0, 0));

    /** It gives up on a new name after so many seeds, since the content may have few. */
    private static final int TRIES = 20;

    private final Creatures creatures;
    private final Creatures.Rules rules;

    Journal(Creatures creatures, Creatures.Rules rules) {
        this.creatures = creatures;
        this.rules = rules;
    }

    /** Oldest first, with each form that a creature has reached after the one before. */
    public List<Entry> entries(WorldView view) {
        Home home = creatures.home(view);
        Map<String, Integer> levels = new HashMap<>(view.get(NOTES).levels());
        home.pets().forEach(pet -> levels.merge(pet.seed(), pet.level(), Math::max));
        List<Entry> entries = new ArrayList<>();
        for (Home.Met met : home.codex()) {
            Stream.concat(
                            Stream.of(1),
                            rules.forms().stream()
                                    .filter(from -> from > 1 && from <= levels.getOrDefault(met.seed(), 1))
                                    .sorted()
                                    .distinct())
                    .forEach(level -> entries.add(
                            new Entry(creatures.bestiary().creature(view, met.seed(), level), met.caught())));
        }
        return entries;
    }

    /** The counts. */
    public Totals totals(WorldView view) {
        List<Home.Met> codex = creatures.home(view).codex();
        Notes notes = view.get(NOTES);
        return new Totals(
                codex.size() + notes.forgotten(),
                (int) codex.stream().filter(Home.Met::caught).count() + notes.forgottenCaught(),
                notes.forgotten());
    }

    /** What the actions {@code companion} and {@code release} call the creature at a place in the home. */
    public String idAt(WorldView view, int place) {
        return rules.journal() ? creatures.home(view).pets().get(place).seed() : String.valueOf(place);
    }

    /** A seed of this rarity. Where a journal is kept, its creature has a name that the codex does not yet list. */
    public String newSeed(WorldView view, Rarity rarity, RandomStream random) {
        Bestiary bestiary = creatures.bestiary();
        Set<Text> names = !rules.journal()
                ? Set.of()
                : creatures.home(view).codex().stream()
                        .map(met -> bestiary.name(view, met.seed()))
                        .collect(Collectors.toSet());
        String seed = bestiary.seedOf(rarity, random);
        for (int tried = 1; tried < TRIES && !names.isEmpty() && names.contains(bestiary.name(view, seed)); tried++) {
            seed = bestiary.seedOf(rarity, random);
        }
        return seed;
    }

    /** A creature under the name that the player has given it, if any. */
    Creature named(WorldView view, Creature creature) {
        String name = view.get(NOTES).names().get(creature.seed());
        return name == null
                ? creature
                : new Creature(
                        creature.seed(),
                        creature.level(),
                        creature.form(),
                        Text.verbatim(name),
                        creature.element(),
                        creature.rarity(),
                        creature.aptitudes(),
                        creature.flavour());
    }

    /** An empty name gives it its own again. */
    void name(WorldState world, String seed, String name) {
        world.set(NOTES, world.get(NOTES).naming(seed, name));
    }

    void evolved(WorldState world, Home.Pet pet) {
        if (rules.journal()) {
            world.set(NOTES, world.get(NOTES).evolving(pet.seed(), pet.level()));
        }
    }

    /** The home with a seed in its codex. Whatever that pushes out is counted. */
    Home noting(WorldState world, String seed, boolean caught) {
        Home before = creatures.home(world);
        Home after = before.noting(seed, caught, rules.codex());
        if (rules.journal() && after.codex().size() == before.codex().size()) {
            before.codex().stream()
                    .filter(met -> !met.seed().equals(seed) && !after.codex().contains(met))
                    .forEach(met -> world.set(NOTES, world.get(NOTES).forgetting(met)));
        }
        return after;
    }

    /** How many different values the caught creatures have of something. */
    int kinds(WorldView view, Function<Creature, Object> of) {
        return (int) entries(view).stream()
                .filter(Entry::caught)
                .map(Entry::creature)
                .map(of)
                .distinct()
                .count();
    }
}
