package dev.wayfare.core.world;

import dev.wayfare.api.Data;
import dev.wayfare.api.Text;
import java.util.List;

/** Proves within a step that what it wrote can be saved, so that a save never fails later with nobody to name. */
final class Savable {
    /** A file may be nested 64 deep, and its own structure takes a few of those. */
    private static final int DEPTH = 50;

    private Savable() {}

    /** Throws a {@link Breach} that names the slice if it holds what no save can. */
    static void check(Record slice, String path) {
        try {
            checkDepth(Data.of(slice), 1);
        } catch (IllegalArgumentException e) {
            throw new Breach("wrote the slice \"" + path + "\", which cannot be saved: " + e.getMessage());
        }
    }

    private static void checkDepth(Object plain, int depth) {
        if (depth > DEPTH) {
            throw new IllegalArgumentException("it is nested more than " + DEPTH + " deep, which is the limit");
        } else if (plain instanceof Data data) {
            data.forEach((name, value) -> checkDepth(value, depth + 1));
        } else if (plain instanceof List<?> list) {
            list.forEach(item -> checkDepth(item, depth + 1));
        } else if (plain instanceof Text text) {
            checkDepth(text.arguments(), depth + 1);
        }
    }
}
