package dev.wayfare.cli;

import java.io.PrintWriter;
import java.util.Locale;

/** How far some games have got, and how long the rest will take. It is drawn only if a person is watching. */
final class ProgressBar implements AutoCloseable {
    private static final int WIDTH = 24;

    @SuppressWarnings("SystemConsoleNull") // its replacement, isTerminal, is not in Java 17
    private final boolean watched = System.console() != null;

    private final long began = System.nanoTime();
    private final PrintWriter err;
    private final long games;

    ProgressBar(PrintWriter err, long games) {
        this.err = err;
        this.games = games;
    }

    double seconds() {
        return (System.nanoTime() - began) / 1e9;
    }

    void show(long played) {
        long done = Math.min(played, games);
        int filled = (int) (WIDTH * (double) done / (double) games);
        long left = done == 0 ? 0 : Math.round(seconds() * (double) (games - done) / (double) done);
        String time = left == 0
                ? ""
                : ", " + (left < 100 ? left + " s" : left < 6000 ? left / 60 + " min" : left / 3600 + " h") + " left";
        if (watched) {
            err.printf(
                    Locale.ROOT,
                    "\r[%-" + WIDTH + "s] %-50s",
                    "#".repeat(filled),
                    String.format(Locale.ROOT, "%,d of %,d games%s", done, games, time));
        }
    }

    @Override
    public void close() {
        if (watched) {
            err.printf("\r%78s\r", "");
        }
    }
}
