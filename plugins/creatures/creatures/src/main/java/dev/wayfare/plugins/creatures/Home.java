package dev.wayfare.plugins.creatures;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The creatures that the player has, and those that they have met. Only seeds and progress are kept.
 *
 * @param companion the place in {@code pets} of the one that goes along
 * @param codex each seed that has been met, oldest first
 */
public record Home(List<Pet> pets, int companion, List<Met> codex) {
    /** A creature's progress. Happiness is from 0 to 100, and experience counts towards the next level. */
    public record Pet(String seed, int level, int experience, int happiness) {
        Pet cheered(double amount) {
            return new Pet(seed, level, experience, (int) Math.max(0, Math.min(100, Math.round(happiness + amount))));
        }
    }

    /** An entry of the codex. */
    public record Met(String seed, boolean caught) {}

    /** The companion, unless the home is empty. */
    public Optional<Pet> current() {
        return companion >= 0 && companion < pets.size() ? Optional.of(pets.get(companion)) : Optional.empty();
    }

    Home withCurrent(Pet pet) {
        List<Pet> changed = new ArrayList<>(pets);
        changed.set(companion, pet);
        return withPets(changed);
    }

    Home withPets(List<Pet> others) {
        return new Home(List.copyOf(others), companion, codex);
    }

    Home without(int place) {
        List<Pet> left = new ArrayList<>(pets);
        left.remove(place);
        return new Home(List.copyOf(left), companion - (place < companion ? 1 : 0), codex);
    }

    /** Notes a seed. Past the limit the oldest that was never caught is forgotten, or else the oldest. */
    Home noting(String seed, boolean caught, int limit) {
        List<Met> noted = new ArrayList<>(codex);
        boolean known = noted.contains(new Met(seed, true));
        noted.removeIf(met -> met.seed().equals(seed));
        if (noted.size() >= limit) {
            noted.remove(noted.stream().filter(met -> !met.caught()).findFirst().orElse(noted.get(0)));
        }
        noted.add(new Met(seed, caught || known));
        return new Home(pets, companion, List.copyOf(noted));
    }
}
