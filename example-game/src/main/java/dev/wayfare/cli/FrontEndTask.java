package dev.wayfare.cli;

import dev.wayfare.api.Catalog;
import dev.wayfare.api.FrontEnd;
import dev.wayfare.api.Problem;
import dev.wayfare.api.ProblemException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** A command that hands over to a front end, which may listen on a port. */
abstract class FrontEndTask extends Task {
    @Option(
            names = "--port",
            paramLabel = "N",
            converter = Numbers.Port.class,
            description = "Default: the first free one from 7350.")
    @Nullable
    Long port;

    /** What the front end is told, beside the port and the language. */
    final Map<String, String> options = new HashMap<>();

    void option(String name, @Nullable Object value) {
        if (value != null) {
            options.put(name, value.toString());
        }
    }

    /** The first of these front ends that is installed. */
    static FrontEnd find(Catalog catalog, String jar, String... names) {
        List<FrontEnd> installed = catalog.extensions(FrontEnd.class);
        return Stream.of(names)
                .flatMap(name ->
                        installed.stream().filter(frontEnd -> frontEnd.name().equals(name)))
                .findFirst()
                .orElseThrow(() -> {
                    List<Problem> problems = new ArrayList<>(catalog.problems());
                    problems.add(Problem.error(
                            null, null, "no front end is installed for this. Put " + jar + " into the plugins folder"));
                    return new ProblemException(problems);
                });
    }

    int play(
            FrontEnd frontEnd,
            Catalog catalog,
            Report report,
            @Nullable String setting,
            @Nullable Long seed,
            @Nullable Path save)
            throws IOException {
        catalog.problems().forEach(report::problem);
        option("port", port);
        option("lang", language == null ? null : locale().toLanguageTag());
        frontEnd.play(new FrontEnd.Launch(
                catalog,
                setting,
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
