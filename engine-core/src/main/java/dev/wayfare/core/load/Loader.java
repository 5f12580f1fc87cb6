package dev.wayfare.core.load;

import static java.util.Objects.requireNonNullElse;

import dev.wayfare.api.Mod;
import dev.wayfare.api.Problem;
import dev.wayfare.api.ProblemException;
import dev.wayfare.core.content.Assembly;
import dev.wayfare.core.content.Platform;
import dev.wayfare.core.json.Spelling;
import dev.wayfare.core.json.Spot;
import dev.wayfare.core.mods.Found;
import dev.wayfare.core.mods.Installed;
import dev.wayfare.core.mods.ModClasses;
import dev.wayfare.core.mods.Payload;
import dev.wayfare.core.mods.Preferences;
import dev.wayfare.core.mods.Selection;
import dev.wayfare.core.mods.Verdict;
import dev.wayfare.core.text.Glossary;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Loads a setting so that a bad mod stops only itself. It tries the selected mods together, and after any error rules
 * out the mod at fault and starts over, so that nothing of that mod is left in the game.
 */
public final class Loader {
    public final Installed installed;

    private final Platform platform;
    private final String setting;
    private final Set<String> without;
    private final Preferences preferences;

    /** The fields that are set on top of all mods, as they were typed, and the id of the add-on that does so. */
    public Map<String, String> set = Map.of();

    public @Nullable String setter;

    private final Map<String, Verdict> ruledOut = new HashMap<>();

    public Loader(
            Installed installed, Platform platform, String setting, Set<String> without, Preferences preferences) {
        this.preferences = preferences;
        this.installed = installed;
        this.platform = platform;
        this.setting = setting;
        this.without = new TreeSet<>(without);
        checkSetting();
        without.forEach(this::leaveOut);
        for (String id : preferences.disabled()) {
            if (installed.byId().containsKey(id) && !isEssential(id) && this.without.add(id)) {
                ruledOut.put(id, Verdict.inactive("it is disabled"));
            }
        }
    }

    private void checkSetting() {
        Found chosen = installed.byId().get(setting);
        if (chosen == null || (chosen.sound() && !chosen.descriptor().setting)) {
            List<String> settings = installed.byId().values().stream()
                    .filter(mod -> mod.descriptor().setting)
                    .map(Found::id)
                    .toList();
            String what = chosen == null
                    ? "there is no setting named " + Spelling.quote(setting)
                    : Spelling.quote(setting) + " is a mod, but not a setting";
            throw new IllegalArgumentException(what + "." + Spelling.suggest(setting, settings));
        }
    }

    private void leaveOut(String id) {
        Set<String> known = new HashSet<>(installed.byId().keySet());
        installed
                .byId()
                .values()
                .forEach(mod -> known.addAll(requireNonNullElse(mod.descriptor().plugins, Map.<String, Spot>of())
                        .keySet()));
        if (!known.contains(id)) {
            throw new IllegalArgumentException(
                    "there is no mod named " + Spelling.quote(id) + " to leave out." + Spelling.suggest(id, known));
        }
        if (isEssential(id)) {
            throw new IllegalArgumentException("cannot leave out " + Spelling.quote(id) + ": "
                    + (id.equals(setting) ? "it is the setting" : setting + " requires it"));
        }
        ruledOut.put(id, Verdict.inactive("it was left out"));
    }

    public boolean isEssential(String id) {
        return installed.closure(setting, false).contains(id);
    }

    public List<String> leftOut() {
        return List.copyOf(without);
    }

    /** A loader that leaves out one more mod. */
    public Loader without(String id) {
        Set<String> more = new HashSet<>(without);
        more.add(id);
        return setting(new Loader(installed, platform, setting, more, preferences));
    }

    /** A loader that puts the add-ons in another order. */
    public Loader inOrder(List<String> order) {
        return setting(
                new Loader(installed, platform, setting, without, new Preferences(preferences.disabled(), order)));
    }

    private Loader setting(Loader other) {
        other.set = set;
        other.setter = setter;
        return other;
    }

    /** A loader with the add-on that sets some fields. It fails unless that plays. */
    public Loader setting(Map<String, String> fields, Found addOn) {
        Loader other = new Loader(installed.with(addOn), platform, setting, without, preferences);
        other.set = fields;
        other.setter = addOn.id();
        return other;
    }

    /** Throws a {@link ProblemException} if the setting itself cannot load. */
    public LoadedSetting load() {
        Map<String, Payload> read = new HashMap<>();
        Function<Found, Payload> payloads = mod -> read.computeIfAbsent(mod.id(), id -> Payload.of(mod));
        while (true) {
            Selection selection = Selection.of(installed, setting, ruledOut, preferences.ranking());
            if (selection.order.isEmpty()) {
                throw new ProblemException(problems(selection, Set.of()));
            }
            Verdict unset = setter == null ? null : selection.verdicts.get(setter);
            if (unset != null && !without.contains(setter)) {
                throw new ProblemException(
                        unset.problems().isEmpty()
                                ? List.of(Problem.error(setter, null, unset.reason()))
                                : unset.problems());
            }
            ModClasses code = platform.open(installed);
            Optional<Assembly> assembly = Optional.empty();
            try {
                assembly = new Attempt(installed, selection, setting, code, payloads, platform).run(ruledOut);
            } catch (OutOfMemoryError e) {
                Found largest = Collections.max(
                        selection.order,
                        Comparator.comparingLong(mod ->
                                read.containsKey(mod.id()) ? read.get(mod.id()).characters() : 0));
                read.clear();
                ruledOut.put(
                        largest.id(),
                        Verdict.rejected(List.of(Payload.tooLarge(largest).problem())));
            }
            read.keySet().removeAll(ruledOut.keySet());
            if (assembly.isPresent()) {
                Glossary glossary = assembly.get().glossary();
                installed.byId().values().forEach(mod -> mod.addWords(glossary));
                return new LoadedSetting(
                        selection,
                        assembly.get(),
                        problems(selection, assembly.get().findings().warnings),
                        mods(selection),
                        selection.order.stream()
                                .map(payloads)
                                .map(Payload::onlyAssets)
                                .toList(),
                        code);
            }
            code.close();
        }
    }

    /** The setting's pace, or that of the nearest setting that it builds on. */
    public OptionalDouble pace() {
        return installed.closure(setting, false).stream()
                .map(id -> installed.get(id).descriptor().ticksPerSecond)
                .filter(Objects::nonNull)
                .mapToDouble(Double::doubleValue)
                .findFirst();
    }

    private List<Problem> problems(Selection selection, Set<Problem> warnings) {
        Set<Problem> problems = new LinkedHashSet<>(installed.problems());
        new TreeMap<>(selection.verdicts).values().forEach(verdict -> problems.addAll(verdict.problems()));
        problems.addAll(selection.warnings);
        selection.verdicts.forEach((id, verdict) -> {
            Found mod = installed.byId().get(id);
            if (mod != null
                    && !mod.instances().isEmpty()
                    && verdict.status() == Mod.Status.INACTIVE
                    && !without.contains(id)) {
                problems.add(Problem.warning(
                        id, null, "the host passed this plugin in, but it does not play: " + verdict.reason()));
            }
        });
        problems.addAll(warnings);
        return List.copyOf(problems);
    }

    private List<Mod> mods(Selection selection) {
        List<Mod> others = new ArrayList<>();
        selection.verdicts.forEach((id, verdict) -> {
            if (installed.byId().containsKey(id)) {
                others.add(installed.get(id).describe(verdict.status(), verdict.reason()));
            }
        });
        others.addAll(installed.otherCopies());
        others.sort(Comparator.comparing(Mod::id));
        return Stream.concat(
                        selection.order.stream().map(mod -> mod.describe(Mod.Status.ACTIVE, null)), others.stream())
                .toList();
    }
}
