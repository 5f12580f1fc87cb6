package dev.wayfare.core.world;

import dev.wayfare.api.Problem;
import dev.wayfare.core.json.Mistake;
import java.util.Arrays;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Says what went wrong in a mod's code or content, and whose it is. */
public final class Faults {
    private static final Logger LOG = LoggerFactory.getLogger(Faults.class);

    private Faults() {}

    /** The problem for something thrown while a mod's code ran. The stack trace goes to the log. */
    static Problem problem(String mod, Throwable thrown) {
        if (thrown instanceof Mistake mistake) {
            return mistake.problem();
        }
        return Problem.error(mod, null, describe(mod, thrown));
    }

    /** One line on something thrown, with the mod's own line of code where that is known. */
    public static String describe(String mod, Throwable thrown) {
        LOG.warn("The mod {} failed", mod, thrown);
        if (thrown instanceof Breach || thrown instanceof Refusal) {
            return String.valueOf(thrown.getMessage());
        }
        String where = Arrays.stream(thrown.getStackTrace())
                .filter(frame ->
                        !frame.getClassName().matches("(java|jdk|sun|org\\.pf4j|dev\\.wayfare\\.(api|core))\\..*"))
                .findFirst()
                .filter(frame -> frame.getFileName() != null)
                .map(frame -> " (" + frame.getFileName() + ":" + frame.getLineNumber() + ")")
                .orElse("");
        String message = thrown.getMessage() == null ? "" : ": " + thrown.getMessage();
        return "threw " + thrown.getClass().getSimpleName() + message + where;
    }
}
