package dev.wayfare.cli;

import dev.wayfare.api.Catalog;
import dev.wayfare.api.Problem;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import org.slf4j.LoggerFactory;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** What the launcher of a desktop export starts. It plays the one game that {@code game.properties} describes. */
@Command(description = "Plays this game in the browser.", sortOptions = false)
public final class DesktopMain extends FrontEndTask {
    private static final String FOR_THE_VIEW = "view.";

    @Option(names = "--no-browser", description = "Print the address, but do not open it.")
    boolean noBrowser;

    @Option(
            names = "--idle-exit",
            paramLabel = "SECONDS",
            converter = Numbers.Natural.class,
            description = "Save and exit when no page has been open for so long; 0 for never. Default: 300.")
    long idleExit = 300;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            order = 99,
            description = "Show this help.")
    boolean help;

    private final Properties game;
    private final String setting;

    private DesktopMain(Properties game) {
        this.game = game;
        setting = game.getProperty("setting", "");
        home = dataFolder().resolve("wayfare-" + setting);
    }

    public static void main(String[] arguments) {
        PrintWriter err = new PrintWriter(new OutputStreamWriter(System.err, StandardCharsets.UTF_8), true);
        Path file = installation().resolve("game.properties");
        Properties game = new Properties();
        try (InputStream in = Files.newInputStream(file)) {
            game.load(in);
        } catch (IOException | IllegalArgumentException e) {
            err.println(Problem.error(null, file.toString(), "this is missing or damaged. Unpack the game again"));
            System.exit(FAILED);
        }
        DesktopMain main = new DesktopMain(game);
        CommandLine line =
                new CommandLine(main).setCommandName(main.setting).setErr(err).setExpandAtFiles(false);
        describe(line, "--home", "Saves and logs. Default: ${DEFAULT-VALUE}.");
        describe(line, "--port", "Default: the first free one from " + main.firstPort() + ".");
        System.exit(line.execute(arguments));
    }

    /** For an option whose default is not that of {@code wayfare play}. */
    private static void describe(CommandLine line, String name, String description) {
        CommandLine.Model.OptionSpec option = line.getCommandSpec().findOption(name);
        line.getCommandSpec()
                .remove(option)
                .addOption(option.toBuilder().description(description).build());
    }

    /** Each game has its own: a browser keeps preferences by port, and a page left open would call on the next game there. */
    private int firstPort() {
        return 17_000 + Math.floorMod(setting.hashCode(), 10_000);
    }

    /** Where this system has programs keep a user's data. */
    private static Path dataFolder() {
        String system = System.getProperty("os.name", "");
        Path user = Path.of(System.getProperty("user.home"));
        if (system.startsWith("Mac")) {
            return user.resolve("Library/Application Support");
        }
        boolean windows = system.startsWith("Windows");
        String chosen = System.getenv(windows ? "APPDATA" : "XDG_DATA_HOME");
        return chosen != null && Path.of(chosen).isAbsolute()
                ? Path.of(chosen)
                : user.resolve(windows ? "AppData/Roaming" : ".local/share");
    }

    /** A double click has no terminal, so the problems go into the log as well. */
    @Override
    public Integer call() {
        Report report = report();
        int status = once(report);
        report.problems()
                .forEach(problem -> LoggerFactory.getLogger(DesktopMain.class).warn("{}", problem));
        return status;
    }

    @Override
    Sources sources() {
        Path app = installation();
        Path dropped = app.resolve(game.getProperty("mods", "../mods")).normalize();
        List<Path> shipped =
                Files.isDirectory(dropped) ? List.of(app.resolve("mods"), dropped) : List.of(app.resolve("mods"));
        return new Sources(app.resolve("plugins"), shipped, home, modFolders, without, Map.of());
    }

    @Override
    int run(Catalog catalog, Report report) throws IOException {
        game.stringPropertyNames().stream()
                .filter(name -> name.startsWith(FOR_THE_VIEW))
                .forEach(name -> option(name.substring(FOR_THE_VIEW.length()), game.getProperty(name)));
        option("browser", !noBrowser);
        option("single", true);
        option("idle-exit", idleExit == 0 ? null : idleExit);
        option("first-port", firstPort());
        return play(find(catalog, "view-web.jar", "web"), catalog, report, setting, null, null);
    }
}
