package dev.wayfare.plugins.export;

import dev.wayfare.api.Problem;
import dev.wayfare.api.ProblemException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import java.util.Locale;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;

/** The tools of the running JDK that a desktop export calls. */
enum JdkTool {
    JDEPS,
    JLINK,
    JPACKAGE;

    private String command() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** Throws a {@link ProblemException} if this Java lacks any, as a JRE does. */
    static void requireAll() {
        List<String> missing = Stream.of(values())
                .map(JdkTool::command)
                .filter(command -> ToolProvider.findFirst(command).isEmpty())
                .toList();
        if (!missing.isEmpty()) {
            throw new ProblemException(Problem.error(
                    null,
                    null,
                    "a desktop export needs a JDK, and the Java in " + System.getProperty("java.home") + " has no "
                            + String.join(", ", missing) + ". Set JAVA_HOME to a JDK, or give --no-runtime"));
        }
    }

    /** Returns what it printed, or throws a {@link ProblemException} with that and the advice. */
    String run(List<String> arguments, String advice) {
        StringWriter printed = new StringWriter();
        PrintWriter out = new PrintWriter(printed, true);
        try {
            if (ToolProvider.findFirst(command()).orElseThrow().run(out, out, arguments.toArray(String[]::new)) == 0) {
                return printed.toString();
            }
        } catch (RuntimeException | Error e) {
            // These tools throw where their command lines would print; jdeps has an Error for a class it cannot read.
            out.println(e);
        }
        throw new ProblemException(Problem.error(
                null,
                null,
                command() + " failed. " + advice + ". It said: "
                        + printed.toString().strip()));
    }
}
