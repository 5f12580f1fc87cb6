package dev.wayfare.cli;

import dev.wayfare.api.Catalog;
import dev.wayfare.api.FrontEnd;
import dev.wayfare.api.Problem;
import dev.wayfare.api.ProblemException;
import dev.wayfare.core.Wayfare;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "play", description = "Plays a game, in the browser unless --terminal is given.")
final class PlayCommand extends Task {
    @Parameters(arity = "0..1", paramLabel = "SETTING", description = "The game to play. Default: choose one.")
    @Nullable
    String setting;

    @Option(names = "--seed", paramLabel = "N", converter = Numbers.Natural.class, description = "Default: any.")
    @Nullable
    Long seed;

    @Option(names = "--load", paramLabel = "FILE", description = "Resume a saved game.")
    @Nullable
    Path save;

    @Option(names = "--terminal", description = "Play in the terminal.")
    boolean terminal;

    @Option(
            names = "--port",
            paramLabel = "N",
            converter = Numbers.Port.class,
            description = "Default: the first free one from 7350.")
    @Nullable
    Long port;

    @Option(names = "--no-browser", description = "Print the address, but do not open it.")
    boolean noBrowser;

    @Option(names = "--dev", description = "Reload mods when they change, and offer an author's console.")
    boolean developing;

    @Override
    Catalog open(Wayfare.Builder builder) {
        return developing ? builder.catalogForDeveloping() : builder.catalog();
    }

    @Override
    int run(Catalog catalog, Report report) throws IOException {
        if (seed != null && save != null) {
            throw new IllegalArgumentException("give --seed or --load, not both: a save has its own seed");
        }
        List<FrontEnd> installed = catalog.extensions(FrontEnd.class);
        catalog.problems().forEach(report::problem);
        FrontEnd chosen = (terminal ? Stream.of("terminal") : Stream.of("web", "terminal"))
                .flatMap(name ->
                        installed.stream().filter(frontEnd -> frontEnd.name().equals(name)))
                .findFirst()
                .orElseThrow(() -> new ProblemException(Problem.error(
                        null, null, "no front end is installed. Put view-terminal.jar into the plugins folder")));
        Map<String, String> options = new HashMap<>(Map.of("browser", String.valueOf(!noBrowser)));
        if (port != null) {
            options.put("port", port.toString());
        }
        if (language != null) {
            options.put("lang", locale().toLanguageTag());
        }
        chosen.play(new FrontEnd.Launch(
                catalog,
                setting == null && save != null ? catalog.settingOf(save) : setting,
                seed,
                save,
                locale(),
                home,
                options,
                game -> new BotOptions()
                        .player(catalog, game.engine(), Long.MAX_VALUE)
                        .next(game)));
        return DONE;
    }
}
