package dev.wayfare.plugins.yarn.script;

import static java.util.Objects.requireNonNull;

import dev.wayfare.api.Format;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One file, and what has been found wrong with it. */
final class Script {
    /** Past this many errors, a file is surely not Yarn at all. */
    private static final int MOST = 100;

    final String text;
    final List<Slip> errors = new ArrayList<>();
    private final Format.@Nullable File file;

    /** Without a file, its errors are only kept. */
    Script(String text, Format.@Nullable File file) {
        this.text = text;
        this.file = file;
    }

    At at(int start, int end) {
        return new At(this, start, end);
    }

    Format.Place place(At at) {
        return requireNonNull(file).at(at.start(), at.end() - at.start());
    }

    String path() {
        return file == null ? "this file" : file.path();
    }

    void report(Slip slip) {
        errors.add(slip);
        if (file != null && errors.size() <= MOST) {
            place(slip.at).error(String.valueOf(slip.getMessage()));
        }
    }

    void warn(At at, String message) {
        if (file != null) {
            place(at).warning(message);
        }
    }
}
