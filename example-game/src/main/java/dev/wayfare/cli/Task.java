package dev.wayfare.cli;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.wayfare.api.Catalog;
import dev.wayfare.api.Engine;
import dev.wayfare.api.Game;
import dev.wayfare.api.Problem;
import dev.wayfare.api.ProblemException;
import dev.wayfare.core.Wayfare;
import dev.wayfare.lab.Lab;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.FutureTask;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;
import picocli.CommandLine;
import picocli.CommandLine.Option;

/** What all commands share: their options, the installed mods, and turning failures into short messages. */
abstract class Task implements Callable<Integer> {
    static final int DONE = 0;
    static final int FAILED = 1;
    static final int USAGE = 2;

    @CommandLine.Spec
    CommandLine.Model.CommandSpec spec = CommandLine.Model.CommandSpec.create();

    @Option(
            names = "--mods",
            paramLabel = "DIR",
            order = 90,
            description = "One more mods folder, or one mod. Repeatable.")
    List<Path> modFolders = new ArrayList<>();

    @Option(names = "--without", paramLabel = "ID", order = 91, description = "Leave out a mod. Repeatable.")
    List<String> without = new ArrayList<>();

    @Option(
            names = "--set",
            paramLabel = "PATH=VALUE",
            order = 91,
            description = "Set a field of the content, as in stats/food/start=400. Repeatable.")
    Map<String, String> fields = new LinkedHashMap<>();

    @Option(names = "--lang", paramLabel = "CODE", order = 92, description = "The language, such as en or ru.")
    @Nullable
    String language;

    @Option(names = "--home", paramLabel = "DIR", order = 93, description = "Saves and logs. Default: ~/.wayfare.")
    Path home = Path.of(System.getProperty("user.home"), ".wayfare");

    @Option(
            names = "--log",
            paramLabel = "[LOGGER=]LEVEL",
            order = 95,
            description = "What goes into the log, such as debug. Repeatable. Default: info.")
    List<String> levels = new ArrayList<>();

    @Option(names = "--json", order = 94, description = "Print one JSON object and nothing else.")
    boolean json;

    /** Does the command's work, and returns the exit status. An IllegalArgumentException means wrong usage. */
    abstract int run(Catalog catalog, Report report) throws IOException;

    @Override
    public Integer call() {
        return once(report());
    }

    final Report report() {
        return new Report(spec.commandLine().getOut(), spec.commandLine().getErr(), json);
    }

    /** Finds the mods, does the work, finishes the report and closes all that was loaded. */
    final int once(Report report) {
        try (Catalog catalog = start()) {
            locale();
            checkFilesDiffer();
            return watched(catalog, () -> run(catalog, report));
        } catch (ProblemException e) {
            e.problems().forEach(report::problem);
            return FAILED;
        } catch (IllegalArgumentException e) {
            report.problem(Problem.error(null, null, String.valueOf(e.getMessage())));
            return USAGE;
        } catch (FileSystemException e) {
            String why = e instanceof FileAlreadyExistsException
                    ? "it is a file, not a folder"
                    : requireNonNullElse(e.getReason(), "no access");
            report.problem(Problem.error(null, e.getFile(), "cannot write here: " + why));
            return FAILED;
        } catch (OutOfMemoryError e) {
            report.problem(Problem.error(
                    null,
                    null,
                    "this does not fit in this Java's " + (Runtime.getRuntime().maxMemory() >> 20)
                            + " MB of memory. Give it more, as with JAVA_OPTS=-Xmx4g"));
            return FAILED;
        } catch (IOException | RuntimeException e) {
            LoggerFactory.getLogger(Task.class).error("The command failed", e);
            report.problem(Problem.error(null, null, e.getMessage() + ". The details are in " + home.resolve("logs")));
            return FAILED;
        } finally {
            report.finish();
        }
    }

    private Catalog start() {
        LogFile.writeTo(home.resolve("logs").resolve("wayfare.log"), levels);
        return open(builder());
    }

    Catalog open(Wayfare.Builder builder) {
        return builder.catalog();
    }

    /** One file cannot hold two things. A game may be saved where it was loaded from. */
    private void checkFilesDiffer() throws IOException {
        Map<Path, String> taken = new HashMap<>();
        for (CommandLine.Model.OptionSpec option : spec.options()) {
            Object value = option.getValue();
            if (option.paramLabel().equals("FILE") && value instanceof Path file) {
                String name = option.longestName();
                String other = taken.put(
                        Files.exists(file)
                                ? file.toRealPath()
                                : file.toAbsolutePath().normalize(),
                        name);
                if (other != null && !Set.of(name, other).equals(Set.of("--load", "--save"))) {
                    throw new IllegalArgumentException(
                            other + " and " + name + " name the same file. Give each its own");
                }
            }
        }
    }

    /** Does work on a thread of its own, which is left behind if one of a catalog's mods never returns. */
    static <T> T watched(Catalog catalog, Callable<T> work) throws IOException {
        FutureTask<T> result = new FutureTask<>(work);
        Thread worker = new Thread(result, "wayfare");
        worker.setDaemon(true);
        worker.start();
        try {
            return catalog.watchdog()
                    .await(
                            result,
                            thread -> thread.equals(worker) || thread.getName().startsWith(Lab.THREAD));
        } catch (UncheckedIOException e) {
            throw requireNonNull(e.getCause());
        }
    }

    /** The language asked for, or else the system's. */
    Locale locale() {
        if (language == null) {
            return Locale.getDefault();
        }
        if (!language.matches("[a-zA-Z]{2,3}([-_][a-zA-Z0-9]{2,8})*")) {
            throw new IllegalArgumentException("--lang takes a code such as en or pt-BR, not \"" + language + "\"");
        }
        return Locale.forLanguageTag(language.replace('_', '-'));
    }

    /** Loads a setting and reports its problems. It closes with the catalog. */
    static Engine load(Catalog catalog, String setting, Report report) {
        if (catalog.mods().stream().noneMatch(mod -> mod.id().equals(setting))) {
            // It may be the one whose mod.json could not be read.
            catalog.problems().forEach(report::problem);
        }
        Engine engine = catalog.load(setting);
        engine.problems().forEach(report::problem);
        return engine;
    }

    /** Writes the replay of a game that has faulted. */
    Path saveFault(Game game) {
        Path replay = home.resolve("replays").resolve("fault-" + game.hash().substring(0, 12) + ".json");
        game.saveReplay(replay);
        return replay;
    }

    final Wayfare.Builder builder() {
        return sources().builder();
    }

    Sources sources() {
        return installed().setting(fields);
    }

    /** The mods, with no field set. */
    final Sources installed() {
        Path installation = installation();
        String shipped = System.getenv("WAYFARE_MODS");
        Path mods = shipped == null ? installation.resolve("mods") : Path.of(shipped);
        return new Sources(
                installation.resolve("plugins"),
                shipped != null || Files.exists(mods) ? List.of(mods) : List.of(),
                home,
                modFolders,
                without,
                Map.of());
    }

    static Path installation() {
        return ownJar().resolve("../..").normalize();
    }

    /** This class's jar, which is in the installation's {@code lib/}. */
    static Path ownJar() {
        String jar =
                Task.class.getProtectionDomain().getCodeSource().getLocation().toString();
        return Path.of(URI.create(jar));
    }
}
