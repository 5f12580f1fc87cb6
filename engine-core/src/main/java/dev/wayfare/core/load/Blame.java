package dev.wayfare.core.load;

import dev.wayfare.api.Problem;
import dev.wayfare.core.content.Findings;
import dev.wayfare.core.content.Site;
import dev.wayfare.core.json.Cause;
import dev.wayfare.core.json.Mistake;
import dev.wayfare.core.json.Spot;
import dev.wayfare.core.mods.Found;
import dev.wayfare.core.mods.Payload;
import dev.wayfare.core.mods.Selection;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Collectors;

/** Finds the mod at fault for an assembly's errors, by trying the same mods without those that come later. */
final class Blame {
    /** Past this many errors in one mod, the rest come with no "did you mean", which is slow to find. */
    private static final int SUGGESTIONS = 100;

    private final Selection selection;
    private final List<String> ids;
    private final Map<String, Boolean> unheardOf = new HashMap<>();
    private final int setting;
    private final IntFunction<Findings> firstMods;
    private final Function<Found, Payload> payloads;

    /** {@code firstMods} assembles so many of the selected mods. */
    Blame(Selection selection, String setting, IntFunction<Findings> firstMods, Function<Found, Payload> payloads) {
        this.selection = selection;
        this.firstMods = firstMods;
        this.payloads = payloads;
        ids = selection.order.stream().map(Found::id).toList();
        this.setting = ids.indexOf(setting);
    }

    /** A mod, and the errors and warnings to report against it. */
    record Culprit(String mod, List<Mistake> mistakes, List<Problem> warnings) {
        List<Problem> problems() {

            Set<Problem> problems = new LinkedHashSet<>();
            mistakes.stream()
                    .sorted(Comparator.comparing(Mistake::spot, Spot.AS_WRITTEN))
                    .forEachOrdered(mistake ->
                            problems.add((problems.size() < SUGGESTIONS ? mistake : mistake.brief()).problem()));
            problems.addAll(warnings);
            return List.copyOf(problems);
        }
    }

    /** At least one mod to rule out. Add-ons whose mistakes are surely their own go together, which saves a load for each. */
    List<Culprit> find(Findings findings) {
        Map<String, List<Findings.Finding>> byMod =
                findings.errors.stream().collect(Collectors.groupingBy(Findings.Finding::mod));
        List<Culprit> sure = !byMod.keySet().stream().allMatch(selection::isAddOn)
                ? List.of()
                : byMod.entrySet().stream()
                        .filter(errors -> errors.getValue().size() <= SUGGESTIONS
                                && errors.getValue().stream().allMatch(error -> isSurelyOwn(error, findings.errors)))
                        .map(errors -> culprit(
                                errors.getKey(),
                                mistakesOf(ids.indexOf(errors.getKey()), errors.getValue()),
                                findings.warnings))
                        .toList();
        return sure.isEmpty() ? List.of(find(findings.errors, findings.warnings)) : sure;
    }

    /** Whether an error is a file that cannot be read, or a name that no mod has ever had. */
    private boolean isSurelyOwn(Findings.Finding error, List<Findings.Finding> all) {
        String name = error.mistake().cause().name();
        return payloads.apply(selection.order.get(ids.indexOf(error.mod())))
                        .mistakes()
                        .contains(error.mistake())
                || (!name.isEmpty() && unheardOf.computeIfAbsent(name, unused -> isUnheardOf(name, all)));
    }

    /** It is no entry's id, and is mentioned only by the mods that look for it in vain. */
    private boolean isUnheardOf(String name, List<Findings.Finding> errors) {
        Set<String> looking = errors.stream()
                .filter(error -> error.mistake().cause().name().equals(name))
                .map(Findings.Finding::mod)
                .collect(Collectors.toSet());
        return selection.order.stream()
                .allMatch(mod -> payloads.apply(mod).content().stream()
                        .map(Payload.Part::node)
                        .noneMatch(file -> looking.contains(mod.id())
                                ? file.members().containsKey(name)
                                : file.written().anyMatch(text -> text.contains(name))));
    }

    private static Culprit culprit(String mod, List<Mistake> mistakes, Set<Problem> warnings) {
        return new Culprit(
                mod,
                mistakes,
                warnings.stream().filter(warning -> mod.equals(warning.mod())).toList());
    }

    private Culprit find(List<Findings.Finding> errors, Set<Problem> warnings) {
        int owner = errors.stream()
                .mapToInt(error -> ids.indexOf(error.mod()))
                .min()
                .orElseThrow();
        List<Findings.Finding> earlier = inherited(owner, errors);
        if (!earlier.isEmpty()) {
            return find(earlier, Set.of());
        }
        int breaker = firstToBreak(owner);
        List<Mistake> mistakes = new ArrayList<>(mistakesOf(breaker, errors));
        if (breaker != owner) {
            errors.stream()
                    .filter(error -> error.mod().equals(ids.get(owner)))
                    .limit(SUGGESTIONS)
                    .forEach(error -> mistakes.add(caused(selection.order.get(breaker), error)));
        }
        return culprit(ids.get(breaker), mistakes, warnings);
    }

    /** An error about a whole entry points at its last patch. These are the ones that were there before that patch. */
    private List<Findings.Finding> inherited(int owner, List<Findings.Finding> errors) {
        List<Findings.Finding> own = invalid(errors).stream()
                .filter(error -> error.mod().equals(ids.get(owner)))
                .limit(SUGGESTIONS)
                .toList();
        if (owner <= setting || own.isEmpty()) {
            return List.of();
        }
        List<Findings.Finding> before = invalid(firstMods.apply(owner).errors);
        return before.stream().anyMatch(earlier -> own.stream().anyMatch(earlier::repeats)) ? before : List.of();
    }

    private static List<Findings.Finding> invalid(List<Findings.Finding> errors) {
        return errors.stream()
                .filter(error -> error.mistake().is(Cause.Kind.INVALID))
                .toList();
    }

    /** The mod that has errors, unless it has none until some later add-on joins: then that add-on. */
    private int firstToBreak(int owner) {
        int sound = Math.max(owner, setting);
        int broken = ids.size() - 1;
        if (sound == broken || breaks(owner, sound)) {
            return owner;
        }
        while (broken - sound > 1) {
            int middle = (sound + broken) >>> 1;
            if (breaks(owner, middle)) {
                broken = middle;
            } else {
                sound = middle;
            }
        }
        return broken;
    }

    private boolean breaks(int owner, int last) {
        return !mistakesOf(owner, firstMods.apply(last + 1).errors).isEmpty();
    }

    /** Another mod's error, at the add-on's entry that names what is now lacking, or that patches what broke. */
    private Mistake caused(Found breaker, Findings.Finding error) {
        Problem broken = error.mistake().problem();
        Spot patch = payloads.apply(breaker).content().stream()
                .flatMap(file -> file.node().members().entrySet().stream()
                        .filter(entry -> concerns(error, file.name(), entry.getKey())))
                .map(entry -> entry.getValue().key())
                .findFirst()
                .orElse(breaker.descriptor().spot);
        String where = broken.line() == null ? "" : ", " + broken.file() + ":" + broken.line();
        return patch.mistake("its changes break " + error.mod() + where + ": " + broken.message());
    }

    private static boolean concerns(Findings.Finding error, String kind, String id) {
        Cause cause = error.mistake().cause();
        String entry = Site.entry(kind, id);
        return id.equals(cause.name()) || entry.equals(cause.within()) || entry.equals(error.entry());
    }

    private List<Mistake> mistakesOf(int mod, List<Findings.Finding> errors) {
        return errors.stream()
                .filter(error -> error.mod().equals(ids.get(mod)))
                .map(Findings.Finding::mistake)
                .toList();
    }
}
