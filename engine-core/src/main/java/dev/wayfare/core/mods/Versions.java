package dev.wayfare.core.mods;

import com.github.zafarkhaja.semver.Version;
import dev.wayfare.core.json.Spelling;
import dev.wayfare.core.json.Spot;
import org.pf4j.DefaultVersionManager;

/** Versions and ranges, as PF4J reads them. */
public final class Versions {
    /** This engine's version, which {@code Plugin-Requires} is checked against. */
    public static final String ENGINE = "1.0.0";

    static final String ANY = "*";

    private static final DefaultVersionManager PF4J = new DefaultVersionManager();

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

    static boolean fits(String version, String range) {
        return PF4J.checkVersionConstraint(version, range.strip());
    }

    /** Negative, zero or positive, as the first is older, the same or newer. */
    public static int compare(String first, String second) {
        return PF4J.compareVersions(first, second);
    }
}
