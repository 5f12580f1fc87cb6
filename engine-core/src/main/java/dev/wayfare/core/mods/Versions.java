package dev.wayfare.core.mods;

import com.github.zafarkhaja.semver.Version;
import dev.wayfare.core.json.Spelling;
import dev.wayfare.core.json.Spot;
import java.util.List;
import java.util.regex.Pattern;
import org.pf4j.DefaultVersionManager;

/** Versions and ranges, as PF4J reads them, but for pre-releases. */
public final class Versions {
    /** This engine's version, which {@code Plugin-Requires} is checked against. */
    public static final String ENGINE = "1.1.0";

    /** It plays whatever was made for any of these. */
    static final List<String> RELEASES = List.of("1.0.0", ENGINE);

    static final String ANY = "*";

    private static final DefaultVersionManager PF4J = new DefaultVersionManager();

    private static final Pattern PRE_RELEASE =
            Pattern.compile("([<>!]?=|[<>^~]|)\\s*(\\d+(?:\\.\\d+){0,2}-[A-Za-z][\\w.-]*)");

    private Versions() {}

    /** A version in full, where 1.0 stands for 1.0.0. Throws a {@link Mistake} if it is not one. */
    static String version(String typed, Spot spot) {
        return Version.tryParse(typed.strip(), false)
                .orElseThrow(() -> spot.mistake(Spelling.quote(typed) + " is not a version. Write one like 1.0.0"))
                .toString();
    }

    /** Whether this is a version in full. */
    public static boolean isVersion(String text) {
        return Version.isValid(text);
    }

    /** The range itself. Throws a {@link Mistake} if it is not one. */
    static String range(String typed, Spot spot) {
        try {
            fits(ENGINE, typed);
            return typed;
        } catch (RuntimeException e) {
            throw spot.mistake(Spelling.quote(typed)
                    + " is not a range of versions. Write one like *, ^1.2.0 or >=1.0.0 & <2.0.0");
        }
    }

    /** A pre-release, such as 1.0-SNAPSHOT, counts as its release, except against a bound that is itself a pre-release. */
    static boolean fits(String version, String range) {
        if (range.equals(ANY)) {
            return true;
        }
        String release = version.replaceFirst("[-+].*", "");
        String plain = PRE_RELEASE
                .matcher(range.strip())
                .replaceAll(bound -> holds(version, bound.group(1), bound.group(2)) ? ">=0.0.0" : "<0.0.0");
        return PF4J.checkVersionConstraint(release, plain);
    }

    private static boolean holds(String version, String operator, String bound) {
        int order = compare(version, Version.parse(bound, false).toString());
        return switch (operator) {
            case ">=" -> order >= 0;
            case ">" -> order > 0;
            case "<=" -> order <= 0;
            case "<" -> order < 0;
            case "!=" -> order != 0;
            case "^", "~" -> order >= 0 && fits(version, operator + bound.replaceFirst("-.*", ""));
            default -> order == 0;
        };
    }

    /** Whether PF4J lets a version in. For it 2.0.0-beta is below 2.0.0, and so within ^1.0.0. */
    static boolean isTolerated(String version, String range) {
        return !PRE_RELEASE.matcher(range).find() && PF4J.checkVersionConstraint(version, range.strip());
    }

    /** Negative, zero or positive, as the first is older, the same or newer. */
    public static int compare(String first, String second) {
        return PF4J.compareVersions(first, second);
    }
}
