package dev.wayfare.cli;

import dev.wayfare.api.Catalog;
import dev.wayfare.api.Mod;
import dev.wayfare.api.ModManager;
import dev.wayfare.api.Saves;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "mod",
        description = "Installs, removes, disables, enables and orders your own mods, in the home folder.")
final class ModCommand extends Task {
    record Row(String id, @Nullable String version, boolean enabled, boolean installed) {}

    @Parameters(index = "0", paramLabel = "install|remove|disable|enable|order", description = "What to do.")
    String verb = "";

    @Parameters(
            index = "1..*",
            paramLabel = "FILE|ID",
            description = "A jar, a zip or a folder to install, or else ids. An order of none is by id.")
    List<String> names = new ArrayList<>();

    @Option(names = "--dry-run", description = "Only say which mods go with it, and which saves use them.")
    boolean dryRun;

    @Override
    int run(Catalog catalog, Report report) {
        ModManager manager = catalog.manager().orElseThrow();
        if (!verb.matches("install|remove|disable|enable|order")) {
            throw new IllegalArgumentException("mod can install, remove, disable, enable or order, not \"" + verb
                    + "\". To list them, run: wayfare mods");
        } else if (!verb.equals("order") && names.size() != 1) {
            throw new IllegalArgumentException(
                    "mod " + verb + " takes one " + (verb.equals("install") ? "file" : "id"));
        }
        if (verb.matches("remove|disable")
                && manager.list().stream().anyMatch(entry -> entry.mod().id().equals(names.get(0)))) {
            tell(manager.impact(names.get(0)), report);
        }
        if (!dryRun) {
            change(manager, catalog, report);
        }
        report.field(
                "mods",
                manager.list().stream()
                        .filter(entry -> entry.addOn() || entry.removable() || !entry.enabled())
                        .map(entry ->
                                new Row(entry.mod().id(), entry.mod().version(), entry.enabled(), entry.removable()))
                        .toList());
        return DONE;
    }

    private static void tell(ModManager.Impact impact, Report report) {
        report.field("dependents", impact.mods());
        report.field("saves", impact.saves().stream().map(Saves.Slot::file).toList());
        if (!impact.mods().isEmpty()) {
            report.line("These require it, and go with it: " + String.join(", ", impact.mods()));
        }
        if (!impact.saves().isEmpty()) {
            report.line("These saves use it. What it knew stays in them, in case it comes back:");
            impact.saves()
                    .forEach(slot ->
                            report.line("  " + slot.setting() + ": " + (slot.auto() ? "autosave " : "") + slot.name()));
        }
    }

    private void change(ModManager manager, Catalog catalog, Report report) {
        switch (verb) {
            case "install" ->
                installed(
                        manager.install(((Main) spec.root().userObject()).folder.resolve(names.get(0))),
                        catalog,
                        report);
            case "remove" -> manager.remove(names.get(0));
            case "order" -> manager.order(names);
            default -> manager.enable(names.get(0), verb.equals("enable"));
        }
        if (verb.equals("order")) {
            report.line("The order is: "
                    + manager.list().stream()
                            .filter(ModManager.Entry::addOn)
                            .map(entry -> entry.mod().id())
                            .collect(Collectors.joining(", "))
                    + ". A mod still comes after what it requires.");
        } else if (!verb.equals("install")) {
            report.line(names.get(0) + " is " + verb + "d."
                    + (verb.equals("remove") ? " Its file is under " + home.resolve("removed") : ""));
        }
    }

    /** A mod that is installed and plays nowhere would look as if it had worked. */
    private static void installed(Mod mod, Catalog catalog, Report report) {
        Survey survey = Survey.of(catalog, null, report);
        List<String> games = survey.engines().stream()
                .filter(engine -> engine.mods().stream()
                        .anyMatch(each -> each.id().equals(mod.id()) && each.status() == Mod.Status.ACTIVE))
                .map(engine -> engine.setting().id())
                .toList();
        String why = survey.mods().stream()
                .filter(each -> each.id().equals(mod.id()))
                .map(Mod::reason)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse("");
        report.line("Installed " + mod.id() + " " + mod.version()
                + (games.isEmpty()
                        ? ". It plays in no game: " + why
                        : ". It plays in " + String.join(", ", games) + "."));
    }
}
