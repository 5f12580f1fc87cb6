package dev.wayfare.cli;

import static java.util.Objects.requireNonNullElse;

import dev.wayfare.api.Catalog;
import dev.wayfare.api.Engine;
import dev.wayfare.api.FrontEnd;
import dev.wayfare.api.Mod;
import dev.wayfare.api.Problem;
import dev.wayfare.core.Wayfare;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "export", description = "Makes a game into a static page or a desktop download.")
final class ExportCommand extends Task {
    @Parameters(paramLabel = "SETTING")
    String setting = "";

    @Option(
            names = "--web",
            paramLabel = "DIR",
            description = "Write a page that needs no server, into a folder or a .zip.")
    @Nullable
    Path web;

    @Option(names = "--desktop", paramLabel = "DIR", description = "Write a program for this system into a folder.")
    @Nullable
    Path desktop;

    @Option(names = "--no-runtime", description = "With --desktop: leave Java out, so that it runs on any system.")
    boolean noRuntime;

    @Option(names = "--seed-box", description = "Let players choose and see the seed.")
    boolean seedBox;

    @Option(names = "--mods-page", description = "Show players the page of mods.")
    boolean modsPage;

    /** An export is made of files, so the fields that are set become an add-on's. */
    @Override
    Catalog open(Wayfare.Builder builder) {
        if (fields.isEmpty()) {
            return builder.catalog();
        }
        try (Engine engine = installed().builder().setting(setting).build()) {
            Map<String, String> files = engine.inspector().addOn("set", fields);
            Path folder = home.resolve("cache/set-" + Integer.toHexString(files.hashCode()));
            files.forEach((path, text) -> Verdicts.write(folder.resolve(path), text));
            return installed().with(folder).builder().catalog();
        }
    }

    @Override
    int run(Catalog catalog, Report report) throws IOException {
        if ((web == null) == (desktop == null) || (noRuntime && desktop == null)) {
            throw new IllegalArgumentException("give either --web DIR, or --desktop DIR with or without --no-runtime");
        }
        Engine engine = load(catalog, setting, report);
        if (engine.problems().stream().anyMatch(Problem::isError)) {
            report.problem(
                    Problem.error(null, null, "nothing is exported. Mend that mod, or leave it out with --without"));
            return FAILED;
        }
        Path target = requireNonNullElse(web, desktop);
        Map<String, String> options = Map.of(
                web != null ? "web" : "desktop",
                target.toString(),
                "installation",
                installation().toString(),
                "no-runtime",
                String.valueOf(noRuntime),
                "seed-box",
                String.valueOf(seedBox),
                "mods-page",
                String.valueOf(modsPage));
        FrontEndTask.find(catalog, "export.jar", "export")
                .play(new FrontEnd.Launch(
                        catalog, setting, null, null, locale(), home, options, game -> Optional.empty()));
        List<String> mods = engine.mods().stream()
                .filter(mod -> mod.status() == Mod.Status.ACTIVE)
                .map(Mod::id)
                .toList();
        report.field("exported", target.toString());
        report.field("mods", mods);
        report.line("Exported " + target + ", with: " + String.join(", ", mods));
        return DONE;
    }
}
