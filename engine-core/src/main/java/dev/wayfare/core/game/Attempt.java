package dev.wayfare.core.game;

import dev.wayfare.api.GamePlugin;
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
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Tries one selection of mods, and if it fails, finds the mod to blame. */
final class Attempt implements Lineup.Others {
    /** How the reason begins for an add-on that names what the setting lacks. */
    static final String MISFIT = "it does not fit this setting: ";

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
            Blame.Culprit culprit = new Blame(
                            selection, setting, count -> assemble(count).findings(), payloads)
                    .find(assembly.findings());
            ruledOut.put(culprit.mod(), verdict(culprit));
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
                    mod.instances().isEmpty()
                            ? code.create(mod, GamePlugin.class)
                            : mod.instances().stream()
                                    .<GamePlugin>map(Supplier::get)
                                    .toList()));
        }
        return Assembly.of(new Lineup(members, setting, this));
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
        String mod = mistake.spot().mod();
        if (mistake.lack() == Mistake.Lack.NOTHING
                || !lacksPlugins(mod)
                || (selection.isAddOn(mod) && mistake.isMisspelling())) {
            return false;
        }
        return mistake.lack() == Mistake.Lack.OTHER
                || dormant.containsKey("values/" + mistake.name())
                || dormant.containsKey("stats/" + mistake.name())
                || selection.absentFor(mod).stream()
                        .map(installed.byId()::get)
                        .anyMatch(plugin -> plugin == null
                                || !plugin.sound()
                                || payloads.apply(plugin).content().stream()
                                        .anyMatch(file -> file.node().members().containsKey(mistake.name())));
    }

    private Verdict verdict(Blame.Culprit culprit) {
        if (!installed.closure(setting, false).contains(culprit.mod())) {
            boolean guest = selection.isGuest(culprit.mod());
            for (Mistake mistake : culprit.mistakes()) {
                boolean lacksStat = mistake.lack() == Mistake.Lack.STAT && (guest || isOwedToAbsence(mistake));
                // A page, a kind or a function may belong to another setting, unless it looks like a slip.
                boolean lacksOther = mistake.lack() == Mistake.Lack.OTHER && guest && !mistake.isMisspelling();
                if (lacksStat || lacksOther) {
                    return Verdict.inactive(MISFIT + mistake.message());
                }
            }
        }
        return Verdict.rejected(culprit.problems());
    }

    @Override
    public boolean isIdle(String mod) {
        return !ids.contains(mod)
                && (installed.byId().containsKey(mod)
                        || selection.absentFor(ids.get(0)).contains(mod));
    }

    @Override
    public Optional<String> idleReaderOf(String kind) {
        return installed.byId().values().stream()
                .filter(mod -> mod.code() != Found.Code.NONE && isIdle(mod.id()))
                .filter(mod -> mod.id().equals(kind)
                        || payloads.apply(mod).content().stream()
                                .anyMatch(file -> file.name().equals(kind)
                                        && file.node().members().isEmpty()))
                .map(Found::id)
                .findFirst();
    }

    @Override
    public boolean lacksPlugins(String mod) {
        return !selection.absentFor(mod).isEmpty();
    }

    @Override
    public @Nullable String dormantFrom(String entry) {
        return dormant.get(entry);
    }
}
