package dev.wayfare.plugins.yarn.script;

/** An error in a script. */
final class Slip extends RuntimeException {
    final transient At at;

    Slip(At at, String message) {
        super(message, null, false, false);
        this.at = at;
    }

    /** Does some work, and reports the error that stops it. */
    static void reporting(Runnable work) {
        try {
            work.run();
        } catch (Slip slip) {
            slip.at.script().report(slip);
        }
    }
}
