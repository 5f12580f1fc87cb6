package dev.wayfare.core.tools;

import dev.wayfare.api.Engine;
import dev.wayfare.api.Mod;
import dev.wayfare.api.Problem;
import dev.wayfare.api.ProblemException;
import dev.wayfare.core.game.LoadedEngine;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Watches the folders of a catalog that is built for developing, and loads a setting again when they change. */
public final class Reloader implements AutoCloseable {
    /** The newest engine that could be loaded, and what came of the latest try. */
    record Build(int number, LoadedEngine engine, boolean current, List<Problem> problems) {
        String report() {
            return (current ? "Reloaded." : "Not reloaded. The game goes on as it was.")
                    + problems.stream().map(problem -> "\n" + problem).collect(Collectors.joining());
        }
    }

    private final FileWatch files;
    private final Function<String, LoadedEngine> loading;
    private final Map<String, Build> builds = new HashMap<>();

    /** By setting, the engines made here. The one before the newest stays open, since a game may be in mid-step on it. */
    private final Map<String, Deque<Engine>> made = new HashMap<>();

    private int changes;

    public Reloader(FileWatch files, Function<String, LoadedEngine> loading) {
        this.files = files;
        this.loading = loading;
    }

    /** The latest build of an engine's setting. */
    synchronized Build latest(LoadedEngine known) {
        if (files.hasChanged()) {
            changes++;
        }
        String setting = known.setting().id();
        Build build = builds.getOrDefault(setting, new Build(0, known, true, known.problems()));
        if (build.number() != changes) {
            build = reload(build.engine());
        }
        builds.put(setting, build);
        return build;
    }

    /** A slip in a mod that was sound must not put its part of the game to sleep, so then the old engine stays. */
    private Build reload(LoadedEngine old) {
        String setting = old.setting().id();
        List<Problem> problems;
        try {
            LoadedEngine fresh = loading.apply(setting);
            problems = Stream.concat(fresh.problems().stream(), newMisfits(old, fresh))
                    .toList();
            if (atFault(old.problems()).containsAll(atFault(problems))) {
                Deque<Engine> engines = made.computeIfAbsent(setting, unused -> new ArrayDeque<>());
                engines.add(fresh);
                if (engines.size() > 2) {
                    engines.remove().close();
                }
                return new Build(changes, fresh, true, problems);
            }
            fresh.close();
        } catch (ProblemException e) {
            problems = e.problems();
        } catch (IllegalArgumentException e) {
            problems = List.of(Problem.error(null, null, String.valueOf(e.getMessage())));
        }
        return new Build(changes, old, false, problems);
    }

    /** A slip in an add-on that names no setting is no error: it only stops fitting. To its author it is one. */
    private static Stream<Problem> newMisfits(Engine old, LoadedEngine fresh) {
        return fresh.mods().stream()
                .filter(mod -> fresh.isMisfit(mod.id()))
                .filter(mod -> old.mods().stream()
                        .anyMatch(was -> was.id().equals(mod.id()) && was.status() == Mod.Status.ACTIVE))
                .map(mod -> Problem.error(mod.id(), null, String.valueOf(mod.reason())));
    }

    private static Set<String> atFault(List<Problem> problems) {
        return problems.stream()
                .filter(Problem::isError)
                .map(problem -> String.valueOf(problem.mod()))
                .collect(Collectors.toSet());
    }

    /** Why the latest tries did not load. Once the files have changed, what was wrong at first no longer counts. */
    public synchronized List<Problem> problems(List<Problem> atFirst) {
        Stream<Problem> failures =
                builds.values().stream().filter(build -> !build.current()).flatMap(build -> build.problems().stream());
        return Stream.concat(changes == 0 ? atFirst.stream() : Stream.of(), failures)
                .distinct()
                .toList();
    }

    @Override
    public synchronized void close() {
        made.values().forEach(engines -> engines.forEach(Engine::close));
    }
}
