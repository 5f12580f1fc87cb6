package dev.wayfare.cli;

import dev.wayfare.api.Catalog;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "join", description = "Joins a room on a server, with this machine's own engine in lockstep.")
final class JoinCommand extends FrontEndTask {
    @Parameters(index = "0", paramLabel = "URL", description = "The server's address.")
    String url = "";

    @Parameters(
            index = "1",
            arity = "0..1",
            paramLabel = "CODE",
            description = "The room's code. It may be left out if URL is the room's link.")
    String code = "";

    @Option(
            names = "--player",
            paramLabel = "N",
            description = "The player to be, from 2 to 4. Default: the first free.")
    @Nullable
    Integer player;

    @Option(names = "--leave", description = "Give up your seat in the room, and do not play.")
    boolean leave;

    @Option(names = "--no-browser", description = "Print the address, but do not open it.")
    boolean noBrowser;

    @Override
    int run(Catalog catalog, Report report) throws IOException {
        option("url", url);
        if (code.isEmpty() && !url.contains("/join/")) {
            throw new IllegalArgumentException("give the room's code after the address, or else the room's whole link");
        }
        option("code", code.isEmpty() ? url : code);
        option("leave", leave ? true : null);
        option("player", player);
        option("browser", !noBrowser);
        return play(find(catalog, "online-client.jar, with view-web.jar,", "join"), catalog, report, null, null, null);
    }
}
