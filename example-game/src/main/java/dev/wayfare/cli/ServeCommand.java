package dev.wayfare.cli;

import dev.wayfare.api.Catalog;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "serve",
        description = "Hosts the installed settings for many people, with accounts, cloud saves and rooms.")
final class ServeCommand extends FrontEndTask {
    @Option(names = "--host", paramLabel = "ADDRESS", description = "The address to listen on. Default: 127.0.0.1.")
    @Nullable
    String host;

    @Option(
            names = "--db",
            paramLabel = "FILE",
            description = "The SQLite file. Default: server.db in the home folder.")
    @Nullable
    Path database;

    @Option(names = "--url", paramLabel = "URL", description = "The public address, where a proxy stands in front.")
    @Nullable
    String url;

    @Option(names = "--operator", paramLabel = "NAME", description = "The account that may remove any guestbook note.")
    @Nullable
    String operator;

    @Option(names = "--limit", paramLabel = "NAME=N", description = "Change a limit, such as games=100. Repeatable.")
    Map<String, String> limits = new HashMap<>();

    @Override
    int run(Catalog catalog, Report report) throws IOException {
        option("host", host);
        option("db", database);
        option("url", url);
        option("operator", operator);
        limits.forEach((name, number) -> option("limit." + name, number));
        return play(find(catalog, "online-server.jar, with view-web.jar,", "serve"), catalog, report, null, null, null);
    }
}
