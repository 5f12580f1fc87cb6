package dev.wayfare.core.mods;

import static java.util.Objects.requireNonNull;

import dev.wayfare.api.Mod;
import dev.wayfare.api.Problem;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** The mods that were found, with one copy of each id chosen. */
public final class Installed {
    /** A mod with this file leaves its id to any that lacks it. So a plugin can be shipped under an id that players' mods may have. */
    private static final String GIVES_WAY = "gives-way.txt";

    private final NavigableMap<String, Found> byId = new TreeMap<>();
    private final List<Mod> otherCopies = new ArrayList<>();
    private final List<Problem> problems = new ArrayList<>();

    /** Takes the highest version of each id, and of equal versions the one from the later folder. */
    public Installed(List<Found> found, List<Problem> passedOver) {
        problems.addAll(passedOver);
        Map<String, List<Found>> copies = new TreeMap<>();
        found.forEach(
                mod -> copies.computeIfAbsent(mod.id(), id -> new ArrayList<>()).add(mod));
        copies.values().forEach(this::choose);
    }

    /** These and one more, in place of any of its id. */
    public Installed with(Found mod) {
        Installed more = new Installed(List.of(), problems);
        more.byId.putAll(byId);
        more.byId.put(mod.id(), mod);
        more.otherCopies.addAll(otherCopies);
        return more;
    }

    private void choose(List<Found> all) {
        List<Found> others =
                all.stream().filter(mod -> !mod.files().has(GIVES_WAY)).toList();
        List<Found> copies = others.isEmpty() ? all : others;
        Found best = copies.stream()
                .reduce((a, b) ->
                        !b.sound() || (a.sound() && Versions.compare(against(a, b), against(b, a)) > 0) ? a : b)
                .orElseThrow();
        boolean addOn = copies.stream().allMatch(Found::addOn);
        byId.put(
                best.id(),
                new Found(best.descriptor(), best.file(), best.files(), addOn, best.code(), best.instances()));
        for (Found copy : copies) {
            copy.descriptor().mistakes.forEach(mistake -> problems.add(mistake.problem()));
            if (copy.equals(best)) {
                problems.addAll(best.descriptor().warnings);
                continue;
            }
            if (copy.sound()) {
                String reason = "there are two copies of " + best.id() + ": version " + version(best) + " in "
                        + best.file() + " is used, not version " + version(copy) + " in " + copy.file();
                problems.add(Problem.warning(copy.id(), copy.file(), reason + ". Remove one"));
                otherCopies.add(copy.describe(Mod.Status.INACTIVE, reason));
            } else {
                otherCopies.add(copy.describe(Mod.Status.REJECTED, flaw(copy)));
            }
        }
    }

    /** The version at which a copy competes. Somebody's own build of 1.0 keeps its place when 1.1 stands for that. */
    private static String against(Found copy, Found other) {
        return copy.descriptor().standsFor.stream()
                .filter(earlier -> Versions.fits(version(other), "~" + earlier)
                        && !other.descriptor().standsFor.contains(earlier))
                .findFirst()
                .orElse(version(copy));
    }

    /** The first thing wrong with a mod that is not sound. */
    public static String flaw(Found mod) {
        return mod.descriptor().mistakes.get(0).message();
    }

    static String version(Found mod) {
        return requireNonNull(mod.descriptor().version);
    }

    public NavigableMap<String, Found> byId() {
        return byId;
    }

    public Found get(String id) {
        return requireNonNull(byId.get(id));
    }

    /** The copies that were passed over. */
    public List<Mod> otherCopies() {
        return otherCopies;
    }

    /** What is wrong whichever setting is played. */
    public List<Problem> problems() {
        return problems;
    }

    /** A mod's id and those of all that it requires, directly or not, whether they are installed or not. */
    public Set<String> closure(String id, boolean withOptional) {
        Set<String> reached = new LinkedHashSet<>();
        Deque<String> next = new ArrayDeque<>(List.of(id));
        while (!next.isEmpty()) {
            String current = next.remove();
            Found mod = byId.get(current);
            if (reached.add(current) && mod != null) {
                next.addAll(mod.descriptor().requires.keySet());
                next.addAll(withOptional ? mod.descriptor().optional.keySet() : Set.of());
            }
        }
        return reached;
    }

    /** The mod with code that has a class of this name among its files. */
    public Optional<String> ownerOf(String className) {
        String file = className.replace('.', '/') + ".class";
        return byId.values().stream()
                .filter(mod -> mod.code() != Found.Code.NONE && mod.files().has(file))
                .map(Found::id)
                .findFirst();
    }

    /** The plugins that a setting lists, or none if it is no setting that is installed. */
    public Set<String> pluginsOf(String id) {
        Found mod = byId.get(id);
        return mod == null || mod.descriptor().plugins == null
                ? Set.of()
                : mod.descriptor().plugins.keySet();
    }

    /** A mod and what it requires, as far as they are installed, each after those that it requires. */
    public List<Found> inOrder(String id) {
        return closure(id, false).stream()
                .filter(byId::containsKey)
                .sorted(Comparator.comparingInt(each -> closure(each, false).size()))
                .map(this::get)
                .toList();
    }
}
