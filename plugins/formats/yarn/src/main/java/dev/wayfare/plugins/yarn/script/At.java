package dev.wayfare.plugins.yarn.script;

import dev.wayfare.api.Format;

/** A stretch of a script. */
record At(Script script, int start, int end) {
    String text() {
        return script.text.substring(start, end);
    }

    String quoted() {
        return '"' + (end - start > 60 ? script.text.substring(start, start + 60) + "..." : text()) + '"';
    }

    /** From the start of this to the end of another. */
    At to(At last) {
        return new At(script, start, last.end);
    }

    At part(int from, int to) {
        return new At(script, start + from, start + to);
    }

    At stripped() {
        int from = start;
        int to = end;
        while (from < to && Cursor.isSpace(script.text.charAt(from))) {
            from++;
        }
        while (to > from && Cursor.isSpace(script.text.charAt(to - 1))) {
            to--;
        }
        return new At(script, from, to);
    }

    /** An error here, to throw. */
    Slip slip(String message) {
        return new Slip(this, message);
    }

    /** Reports an error here, and goes on. */
    void error(String message) {
        script.report(slip(message));
    }

    void warn(String message) {
        script.warn(this, message);
    }

    Format.Place place() {
        return script.place(this);
    }
}
