package dev.wayfare.core;

import static java.util.Objects.requireNonNullElse;

import dev.wayfare.api.GamePlugin;
import dev.wayfare.api.Problem;
import dev.wayfare.core.content.Assembly;
import dev.wayfare.core.content.Findings;
import dev.wayfare.core.content.Lineup;
import dev.wayfare.core.json.Mistake;
import dev.wayfare.core.mods.Extensions;
import dev.wayfare.core.mods.Found;
import dev.wayfare.core.mods.Installed;
import dev.wayfare.core.mods.Payload;
import dev.wayfare.core.mods.Selection;
import dev.wayfare.core.mods.Verdict;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Tries one selection of mods, and if it fails, finds the mod to blame. */
final class Attempt {
    private final Installed installed;
    private final Selection selection;
    private final String setting;
    private final Extensions code;
    private final Function<Found, Payload> payloads;
    private final Map<String, String> dormant = new HashMap<>();
    private final List<String> ids;

    Attempt(
            Installed installed,
            Selection selection,
            String setting,
            Extensions code,
            Function<Found, Payload> payloads) {
        this.installed = installed;
        this.selection = selection;
        this.setting = setting;
        this.code = code;
        this.payloads = payloads;
        ids = selection.order.stream().map(Found::id).toList();
    }

    /** Returns rules that can be played, or else adds at least one mod to those that are ruled out. */
    Optional<Assembly> run(Map<String, Verdict> ruledOut) {
        try {
            List<Found> bystanders =
                    selection.order.stream().filter(this::isBystander).toList();
            bystanders.forEach(mod -> ruledOut.put(
                    mod.id(), Verdict.inactive("it has only a front end or a bot, which is no part of a game")));
            if (!bystanders.isEmpty()) {
                return Optional.empty();
            }
            Assembly assembly = assemble(ids.size());
            while (putToSleep(assembly.findings().errors)) {
                assembly = assemble(ids.size());
            }
            if (assembly.findings().errors.isEmpty()) {
                return Optional.of(assembly);
            }
            blame(assembly.findings(), ruledOut);
        } catch (Mistake unloadable) {
            ruledOut.put(unloadable.spot().mod(), Verdict.rejected(List.of(unloadable.problem())));
        }
        return Optional.empty();
    }

    private boolean isBystander(Found mod) {
        List<Class<?>> classes = code.classes(mod);
        return !classes.isEmpty()
                && classes.stream().noneMatch(GamePlugin.class::isAssignableFrom)
                && payloads.apply(mod).content().isEmpty()
                && !mod.id().equals(setting)
                && selection.order.stream()
                        .noneMatch(other -> other.descriptor().requires.containsKey(mod.id()));
    }

    /** Assembles the first so many mods. */
    private Assembly assemble(int count) {
        List<Lineup.Member> members = new ArrayList<>();
        for (Found mod : selection.order.subList(0, count)) {
            members.add(new Lineup.Member(
                    mod.id(),
                    selection.isAddOn(mod.id()),
                    mod.descriptor().language,
                    installed.closure(mod.id(), true),
                    payloads.apply(mod),
                    mod.instances().isEmpty() ? code.create(mod, GamePlugin.class) : mod.instances()));
        }
        return Assembly.of(new Lineup(members, setting, installed.byId().keySet(), selection.absent, dormant));
    }

    /** Makes dormant the entries that name something an absent plugin may have supplied. Says if there were any. */
    private boolean putToSleep(List<Findings.Finding> errors) {
        boolean any = false;
        for (Findings.Finding error : errors) {
            String entry = error.entry();
            if (entry != null && !entry.equals(Assembly.CODE) && isOwedToAbsence(error.mistake())) {
                String first = dormant.get(entry);
                if (first == null || ids.indexOf(error.mod()) < ids.indexOf(first)) {
                    dormant.put(entry, error.mod());
                    any = true;
                }
            }
        }
        return any;
    }

    /** The stats and values of a plugin that is installed are known without running it. Nothing else is. */
    private boolean isOwedToAbsence(Mistake mistake) {
        if (mistake.lack() != Mistake.Lack.STAT) {
            return mistake.lack() == Mistake.Lack.OTHER && !selection.absent.isEmpty();
        }
        return dormant.containsKey("values/" + mistake.name())
                || dormant.containsKey("stats/" + mistake.name())
                || selection.absent.stream()
                        .map(installed.byId()::get)
                        .anyMatch(mod -> mod == null
                                || !mod.sound()
                                || payloads.apply(mod).content().stream()
                                        .anyMatch(file -> file.node().members().containsKey(mistake.name())));
    }

    private void blame(Findings findings, Map<String, Verdict> ruledOut) {
        List<Findings.Finding> errors = findings.errors;
        int first = errors.stream()
                .mapToInt(error -> ids.indexOf(error.mod()))
                .min()
                .orElseThrow();
        String owner = ids.get(first);
        List<Mistake> own = mistakesOf(owner, errors);
        int culprit = firstToBreak(first);
        if (culprit == first) {
            ruledOut.put(owner, verdict(owner, own, findings));
            return;
        }
        Found breaker = selection.order.get(culprit);
        List<Problem> problems = new ArrayList<>();
        for (Mistake mistake : own) {
            Problem broken = mistake.problem();
            String where = broken.line() == null ? "" : ", " + broken.file() + ":" + broken.line();
            problems.add(Problem.error(
                    breaker.id(), breaker.file(), "its changes break " + owner + where + ": " + broken.message()));
        }
        mistakesOf(breaker.id(), errors).forEach(mistake -> problems.add(mistake.problem()));
        ruledOut.put(breaker.id(), Verdict.rejected(problems));
    }

    /** The mod that has errors, unless it has none until some later add-on joins: then that add-on. */
    private int firstToBreak(int owner) {
        int last = Math.max(owner, ids.indexOf(setting));
        for (int i = last; i < ids.size(); i++) {
            if (i == ids.size() - 1
                    || !mistakesOf(ids.get(owner), assemble(i + 1).findings().errors)
                            .isEmpty()) {
                return i == last ? owner : i;
            }
        }
        return owner;
    }

    private Verdict verdict(String mod, List<Mistake> mistakes, Findings findings) {
        for (Mistake mistake : mistakes) {
            if (mistake.lack() == Mistake.Lack.STAT
                    && !installed.closure(setting, false).contains(mod)
                    && (selection.isGuest(mod) || isOwedToAbsence(mistake))) {
                return Verdict.inactive("it does not fit this setting: " + mistake.message());
            }
        }
        Comparator<Problem> byPlace = Comparator.comparing((Problem problem) -> String.valueOf(problem.file()))
                .thenComparing(problem -> requireNonNullElse(problem.line(), 0))
                .thenComparing(problem -> requireNonNullElse(problem.column(), 0));
        return Verdict.rejected(Stream.concat(
                        mistakes.stream().map(Mistake::problem).distinct().sorted(byPlace),
                        findings.warnings.stream().filter(warning -> mod.equals(warning.mod())))
                .toList());
    }

    private static List<Mistake> mistakesOf(String mod, List<Findings.Finding> errors) {
        return errors.stream()
                .filter(error -> error.mod().equals(mod))
                .map(Findings.Finding::mistake)
                .toList();
    }
}
