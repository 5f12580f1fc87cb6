package dev.wayfare.core.load;

import dev.wayfare.api.Bot;
import dev.wayfare.api.FrontEnd;
import dev.wayfare.api.GamePlugin;
import dev.wayfare.api.Problem;
import dev.wayfare.core.content.Assembler;
import dev.wayfare.core.content.Assembly;
import dev.wayfare.core.content.Dormancy;
import dev.wayfare.core.content.Lineup;
import dev.wayfare.core.content.Platform;
import dev.wayfare.core.json.Mistake;
import dev.wayfare.core.mods.Formats;
import dev.wayfare.core.mods.Found;
import dev.wayfare.core.mods.Installed;
import dev.wayfare.core.mods.ModClasses;
import dev.wayfare.core.mods.Payload;
import dev.wayfare.core.mods.Selection;
import dev.wayfare.core.mods.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/** Tries one selection of mods, and if it fails, finds the mod to blame. */
final class Attempt {

    private final Installed installed;
    private final Selection selection;
    private final String setting;
    private final ModClasses code;
    private final Function<Found, Payload> payloads;
    private final Platform platform;
    private final Dormancy dormancy;

    Attempt(
            Installed installed,
            Selection selection,
            String setting,
            ModClasses code,
            Function<Found, Payload> payloads,
            Platform platform) {
        this.platform = platform;
        this.installed = installed;
        this.selection = selection;
        this.setting = setting;
        this.code = code;
        this.payloads = Formats.of(installed, selection, code, platform.calls(), payloads);
        dormancy = new Dormancy(installed, selection, setting, this.payloads);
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
            Assembly assembly = assemble(selection.order.size());
            while (dormancy.putToSleep(assembly.findings().errors)) {
                assembly = assemble(selection.order.size());
            }
            if (assembly.findings().errors.isEmpty()) {
                selection.order.stream()
                        .filter(this::isIdle)
                        .map(Attempt::idle)
                        .forEach(assembly.findings().warnings::add);
                return Optional.of(assembly);
            }
            Blame blame = new Blame(selection, setting, count -> assemble(count).findings(), payloads);
            for (Blame.Culprit culprit : blame.find(assembly.findings())) {
                Optional<Found> stand =
                        selection.standIns().stream().findFirst().filter(any -> !selection.isAddOn(culprit.mod()));
                if (stand.isPresent()) {
                    // It loads before the setting, so what it breaks there would be taken for the setting's own fault.
                    Mistake broken = stand.get()
                            .descriptor()
                            .spot
                            .mistake("with this in place of "
                                    + String.join(" and ", stand.get().descriptor().replaces) + ", " + culprit.mod()
                                    + " does not load: " + culprit.problems().get(0));
                    ruledOut.put(stand.get().id(), Verdict.rejected(List.of(broken.problem())));
                    continue;
                }
                ruledOut.put(
                        culprit.mod(),
                        dormancy.misfit(culprit.mod(), culprit.mistakes())
                                .map(Verdict::misfit)
                                .orElseGet(() -> Verdict.rejected(culprit.problems())));
            }
        } catch (Mistake unloadable) {
            ruledOut.put(unloadable.spot().mod(), Verdict.rejected(List.of(unloadable.problem())));
        }
        return Optional.empty();
    }

    private boolean isBystander(Found mod) {
        List<Class<?>> classes = code.classes(mod);
        return !classes.isEmpty()
                && classes.stream()
                        .allMatch(type -> !GamePlugin.class.isAssignableFrom(type)
                                && (FrontEnd.class.isAssignableFrom(type) || Bot.class.isAssignableFrom(type)))
                && payloads.apply(mod).content().isEmpty()
                && !mod.id().equals(setting)
                && selection.order.stream()
                        .noneMatch(other -> other.descriptor().requires.containsKey(mod.id()));
    }

    /** Whether a jar has classes of which nothing will ever run. */
    private boolean isIdle(Found mod) {
        return mod.code() == Found.Code.JAR
                && code.classes(mod).isEmpty()
                && !code.waits(mod)
                && mod.descriptor().pluginClass == null
                && mod.hasClasses()
                && installed.byId().values().stream()
                        .noneMatch(other -> !other.id().equals(mod.id())
                                && installed.closure(other.id(), true).contains(mod.id()));
    }

    private static Problem idle(Found mod) {
        return Problem.warning(
                mod.id(),
                mod.file(),
                "this jar has classes, but none of them is listed as an extension, so none runs. "
                        + "Name its plugin in META-INF/services/dev.wayfare.api.GamePlugin");
    }

    /** Assembles the first so many mods. */
    private Assembly assemble(int count) {
        List<Lineup.Member> members = new ArrayList<>();
        for (Found mod : selection.order.subList(0, count)) {
            members.add(new Lineup.Member(
                    mod,
                    selection.isAddOn(mod.id()),
                    installed.closure(mod.id(), true),
                    payloads.apply(mod),
                    mod.instances().isEmpty()
                            ? code.create(mod, GamePlugin.class)
                            : mod.instances().stream()
                                    .<GamePlugin>map(Supplier::get)
                                    .toList()));
        }
        return Assembler.assemble(new Lineup(members, setting), dormancy, platform, code);
    }
}
