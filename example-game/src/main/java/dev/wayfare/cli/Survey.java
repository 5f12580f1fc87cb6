package dev.wayfare.cli;

import dev.wayfare.api.Catalog;
import dev.wayfare.api.Engine;
import dev.wayfare.api.Mod;
import dev.wayfare.api.Problem;
import dev.wayfare.api.ProblemException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What became of each mod, in one setting or in all of them. Over several, a mod is rejected if any rejects it, and
 * otherwise active if it plays in any.
 *
 * @param loaded whether every setting could load
 */
record Survey(List<Mod> mods, List<Engine> engines, boolean loaded) {
    private static final List<Mod.Status> WEIGHT = List.of(Mod.Status.INACTIVE, Mod.Status.ACTIVE, Mod.Status.REJECTED);

    static Survey of(Catalog catalog, @Nullable String setting, Report report) {
        List<String> settings = setting != null
                ? List.of(setting)
                : catalog.mods().stream()
                        .filter(Mod::setting)
                        .map(Mod::id)
                        .distinct()
                        .toList();
        Map<String, Mod> mods = new LinkedHashMap<>();
        List<Engine> engines = new ArrayList<>();
        for (String id : settings) {
            List<Mod> outcome;
            try {
                Engine engine = Task.load(catalog, id, report);
                engines.add(engine);
                outcome = engine.mods();
            } catch (ProblemException e) {
                e.problems().forEach(report::problem);
                outcome = catalog.mods().stream()
                        .map(mod -> afterFailure(mod, id, e))
                        .toList();
            }
            outcome.forEach(mod -> mods.merge(key(mod), mod, Survey::weightier));
        }
        catalog.mods().forEach(mod -> mods.putIfAbsent(key(mod), mod));
        catalog.problems().forEach(report::problem);
        return new Survey(List.copyOf(mods.values()), engines, engines.size() == settings.size());
    }

    private static String key(Mod mod) {
        return mod.id() + " " + mod.file();
    }

    private static Mod weightier(Mod first, Mod second) {
        return WEIGHT.indexOf(second.status()) > WEIGHT.indexOf(first.status()) ? second : first;
    }

    private static Mod afterFailure(Mod mod, String setting, ProblemException failure) {
        Optional<String> error = failure.problems().stream()
                .filter(problem -> problem.isError() && mod.id().equals(problem.mod()))
                .map(Problem::message)
                .findFirst();
        return new Mod(
                mod.id(),
                mod.version(),
                mod.name(),
                mod.description(),
                mod.setting(),
                mod.image(),
                mod.file(),
                error.isPresent() ? Mod.Status.REJECTED : mod.status(),
                error.orElse("the setting " + setting + " cannot load"));
    }
}
