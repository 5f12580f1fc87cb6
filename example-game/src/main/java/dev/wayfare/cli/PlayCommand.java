package dev.wayfare.cli;

import dev.wayfare.api.Catalog;
import dev.wayfare.api.FrontEnd;
import dev.wayfare.core.Wayfare;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "play", description = "Plays a game, in the browser unless --terminal or --view is given.")
final class PlayCommand extends FrontEndTask {
    /** Front ends that have a command or an option of their own, and cannot start without what that gives them. */
    private static final Set<String> NO_VIEWS = Set.of("serve", "join", "sync", "export");

    @Parameters(arity = "0..1", paramLabel = "SETTING", description = "The game to play. Default: choose one.")
    @Nullable
    String setting;

    @Option(names = "--seed", paramLabel = "N", converter = Numbers.Natural.class, description = "Default: any.")
    @Nullable
    Long seed;

    @Option(names = "--load", paramLabel = "FILE", description = "Resume a saved game.")
    @Nullable
    Path save;

    @Mixin
    GameOptions game = new GameOptions();

    @Option(names = "--terminal", description = "Play in the terminal.")
    boolean terminal;

    @Option(names = "--view", paramLabel = "NAME", description = "Play in the front end of this name, from any jar.")
    @Nullable
    String viewName;

    @Option(names = "--no-browser", description = "Print the address, but do not open it.")
    boolean noBrowser;

    @Option(names = "--dev", description = "Reload mods when they change, and offer an author's console.")
    boolean developing;

    @Option(
            names = "--sync",
            paramLabel = "URL",
            description = "Keep the saves in step with an account on this server.")
    @Nullable
    String server;

    @Option(names = "--account", paramLabel = "NAME", description = "The account for --sync.")
    @Nullable
    String account;

    @Override
    Catalog open(Wayfare.Builder builder) {
        return developing ? builder.catalogForDeveloping() : builder.catalog();
    }

    @Override
    int run(Catalog catalog, Report report) throws IOException {
        if (seed != null && save != null) {
            throw new IllegalArgumentException("give --seed or --load, not both: a save has its own seed");
        }
        if ((server == null) != (account == null) || (server != null && developing)) {
            throw new IllegalArgumentException("--sync and --account go together, and not with --dev");
        }
        if (terminal && viewName != null) {
            throw new IllegalArgumentException("give --terminal or --view, not both");
        }
        FrontEnd view = viewName != null
                ? named(catalog, viewName, report)
                : find(catalog, "view-terminal.jar", terminal ? "terminal" : "web", "terminal");
        if (!game.chosen.isEmpty() && (setting == null || save != null)) {
            throw new IllegalArgumentException("--option is for a new game of a setting that is named");
        }
        game.chosen.forEach((id, value) -> option("option." + id, value));
        option("browser", !noBrowser);
        option("dev", developing ? true : null);
        option("view", view.name());
        option("url", server);
        option("account", account);
        return play(
                server == null ? view : find(catalog, "online-client.jar, with view-web.jar,", "sync"),
                catalog,
                report,
                setting == null && save != null ? catalog.settingOf(save) : setting,
                seed,
                save);
    }

    private static FrontEnd named(Catalog catalog, String name, Report report) {
        Map<String, FrontEnd> views = new TreeMap<>();
        catalog.extensions(FrontEnd.class).forEach(view -> views.putIfAbsent(view.name(), view));
        views.keySet().removeAll(NO_VIEWS);
        FrontEnd view = views.get(name);
        if (view == null) {
            // It may be in a jar that could not be loaded.
            catalog.problems().forEach(report::problem);
            throw new IllegalArgumentException("there is no view named \"" + name + "\". The views are: "
                    + String.join(", ", views.keySet()) + ". Give the jar of another with --mods");
        }
        return view;
    }
}
