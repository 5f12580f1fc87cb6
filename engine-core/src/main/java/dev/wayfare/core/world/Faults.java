package dev.wayfare.core.world;

import static java.util.Objects.requireNonNullElse;

import dev.wayfare.api.Problem;
import dev.wayfare.core.json.Mistake;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Says what went wrong in a mod's code or content, and whose it is. */
public final class Faults {
    private static final Logger LOG = LoggerFactory.getLogger(Faults.class);

    private static final Pattern OURS = Pattern.compile("(java|jdk|sun|org\\.pf4j|dev\\.wayfare\\.(api|core))\\.");

    private Faults() {}

    /**
     * A failure in play.
     *
     * @param suspects the mods that have a part in it, the likeliest first
     */
    record Fault(Problem problem, List<String> suspects) {}

    /** The fault for something thrown while a world ran a mod's code. The stack trace goes to the log. */
    static Fault of(World world, Throwable thrown) {
        Set<String> suspects = new LinkedHashSet<>();
        String running = world.rules.mods.get(world.mod);
        Problem problem;
        if (thrown instanceof Mistake mistake) {
            Map<String, String> patchers = world.rules.culprits.patchers(mistake.spot());
            String changes = patchers.entrySet().stream()
                    .map(by -> by.getKey() + " changes " + by.getValue())
                    .collect(Collectors.joining(", "));
            problem = (patchers.isEmpty()
                            ? mistake
                            : mistake.spot().mistake(mistake.message() + ". An add-on may be the cause: " + changes))
                    .problem();
            suspects.addAll(patchers.keySet());
        } else {
            String thrower = thrower(world.rules, running, thrown);
            problem = Problem.error(
                    thrower,
                    null,
                    describe(thrower, thrown) + (thrower.equals(running) ? "" : ", in a call from " + running));
        }
        suspects.add(requireNonNullElse(problem.mod(), running));
        if (!(thrown instanceof Mistake)) {
            suspects.add(running);
            suspects.add(world.caller < 0 ? running : world.rules.mods.get(world.caller));
        }
        return new Fault(problem, List.copyOf(suspects));
    }

    /** The mod whose class threw, where the running mod has called straight into another's. */
    public static String thrower(Rulebook rules, String running, Throwable thrown) {
        String innermost = null;
        for (String type : foreignFrames(thrown)
                .map(StackTraceElement::getClassName)
                .distinct()
                .toList()) {
            if (rules.culprits.hasClass(running, type)) {
                return requireNonNullElse(innermost, running);
            } else if (innermost == null) {
                innermost = rules.mods.stream()
                        .filter(mod -> rules.culprits.hasClass(mod, type))
                        .findFirst()
                        .orElse(null);
            }
        }
        return running;
    }

    private static Stream<StackTraceElement> foreignFrames(Throwable thrown) {
        return Arrays.stream(thrown.getStackTrace())
                .filter(frame -> !OURS.matcher(frame.getClassName()).lookingAt());
    }

    /** One line on something thrown, with the mod's own line of code where that is known. */
    public static String describe(String mod, Throwable thrown) {
        LOG.warn("The mod {} failed", mod, thrown);
        if (thrown instanceof Breach || thrown instanceof Refusal) {
            return String.valueOf(thrown.getMessage());
        }
        String where = foreignFrames(thrown)
                .findFirst()
                .filter(frame -> frame.getFileName() != null)
                .map(frame -> " (" + frame.getFileName() + ":" + frame.getLineNumber() + ")")
                .orElse("");
        String message = thrown.getMessage() == null ? "" : ": " + thrown.getMessage();
        return "threw " + thrown.getClass().getSimpleName() + message + where
                + JdkModules.missing(thrown).orElse("");
    }
}
