package dev.wayfare.cli;

import dev.wayfare.api.Problem;
import dev.wayfare.core.Wayfare;
import dev.wayfare.lab.Cluster;
import java.io.OutputStreamWriter;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;

/** Parses the command line. The exit status is 0 for done, 1 for failed or found errors, and 2 for wrong usage. */
@Command(
        name = "wayfare",
        description = "Plays and studies games of rules, chance and choices. With no command, it plays.",
        scope = CommandLine.ScopeType.INHERIT,
        mixinStandardHelpOptions = true,
        versionProvider = Main.Version.class,
        sortOptions = false,
        subcommands = {
            PlayCommand.class,
            RunCommand.class,
            ReplayCommand.class,
            ModsCommand.class,
            ModCommand.class,
            CheckCommand.class,
            ContentCommand.class,
            TextsCommand.class,
            NewCommand.class,
            TagCommand.class,
            SchemaCommand.class,
            AuditCommand.class,
            CompareCommand.class,
            SweepCommand.class,
            TuneCommand.class,
            WhyCommand.class,
            FindCommand.class,
            ExportCommand.class,
            ServeCommand.class,
            JoinCommand.class
        })
public final class Main {
    private static final Set<String> COMMON_OPTIONS =
            Set.of("--mods", "--without", "--set", "--lang", "--home", "--log");

    private static final List<String> ON_A_CLUSTER = List.of("audit", "compare", "sweep", "tune");

    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"wayfare " + Wayfare.version()};
        }
    }

    /** Where relative paths start. */
    final Path folder;

    /** Starts the cluster that is to play the games, if they are not played here. */
    final @Nullable Function<ClusterJob, Cluster> cluster;

    private Main(Path folder, @Nullable Function<ClusterJob, Cluster> cluster) {
        this.folder = folder;
        this.cluster = cluster;
    }

    public static void main(String[] arguments) {
        // Otherwise picocli looks for Groovy, and loads converters that no option needs.
        System.setProperty("picocli.disable.closures", "true");
        System.setProperty("picocli.converters.excludes", "java.sql.*,java.time.*");
        System.exit(run(Path.of(""), arguments));
    }

    /** Runs one command, whose relative paths start at this folder, and returns its exit status. */
    static int run(Path folder, String[] arguments) {
        return run(folder, arguments, null);
    }

    static int run(Path folder, String[] arguments, @Nullable Function<ClusterJob, Cluster> cluster) {
        PrintStream standard = System.out;
        PrintWriter out = new PrintWriter(new OutputStreamWriter(standard, StandardCharsets.UTF_8), true);
        PrintWriter err = new PrintWriter(new OutputStreamWriter(System.err, StandardCharsets.UTF_8), true);
        boolean json = List.of(arguments).contains("--json");
        if (json) {
            // Whatever a mod prints must not spoil the one JSON object.
            System.setOut(System.err);
        }
        List<String> ordered = commandFirst(List.of(arguments));
        if (cluster != null && !ON_A_CLUSTER.contains(ordered.get(0))) {
            String commands = String.join(", ", ON_A_CLUSTER);
            return refuse(
                    "a cluster takes one of these commands: " + commands + ". Give one --help to see its options",
                    new Report(out, err, json));
        }
        CommandLine line = parser(new Main(folder, cluster), ordered.get(0))
                .setOut(out)
                .setErr(err)
                .setExpandAtFiles(false)
                .registerConverter(Path.class, folder::resolve)
                .setParameterExceptionHandler((wrong, unused) -> usage(wrong, new Report(out, err, json)));
        int status = line.execute(ordered.toArray(String[]::new));
        if (standard.checkError()) {
            err.println(Problem.error(
                    null, null, "the output could not all be written. Is the disk full, or the pipe closed?"));
            return Math.max(status, Task.FAILED);
        }
        return status;
    }

    /** One that knows only the command that is named, if that exists. Reading all their options takes a fifth of a short run. */
    private static CommandLine parser(Main main, String command) {
        Command all = Main.class.getAnnotation(Command.class);
        for (Class<?> type : all.subcommands()) {
            if (type.getAnnotation(Command.class).name().equals(command)) {
                CommandSpec root = CommandSpec.wrapWithoutInspection(main)
                        .name(all.name())
                        .scopeType(all.scope())
                        .versionProvider(new Version())
                        .mixinStandardHelpOptions(true);
                root.usageMessage().sortOptions(all.sortOptions());
                return new CommandLine(root).addSubcommand(type);
            }
        }
        return new CommandLine(main);
    }

    /** Lets the common options come before the command, and makes {@code play} the default. */
    private static List<String> commandFirst(List<String> arguments) {
        int at = 0;
        while (at < arguments.size() && arguments.get(at).matches("--(json|(mods|without|set|lang|home|log)(=.*)?)")) {
            at += COMMON_OPTIONS.contains(arguments.get(at)) ? 2 : 1;
        }
        List<String> ordered = new ArrayList<>(arguments);
        if (at < arguments.size() && arguments.get(at).matches("[^-].*|-h|--help|-V|--version")) {
            ordered.add(0, ordered.remove(at));
        } else {
            ordered.add(0, "play");
        }
        return ordered;
    }

    private static int usage(ParameterException wrong, Report report) {
        String meant = wrong instanceof CommandLine.UnmatchedArgumentException unmatched
                        && !unmatched.getSuggestions().isEmpty()
                ? ". Did you mean " + unmatched.getSuggestions().get(0) + "?"
                : ".";
        String help = " See " + wrong.getCommandLine().getCommandSpec().qualifiedName() + " --help.";
        return refuse(wrong.getMessage() + meant + help, report);
    }

    private static int refuse(String message, Report report) {
        report.problem(Problem.error(null, null, message));
        report.finish();
        return Task.USAGE;
    }
}
