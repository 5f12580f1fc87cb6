package dev.wayfare.core.world;

import dev.wayfare.api.LogLine;
import dev.wayfare.api.Text;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An immutable log, linked from its newest line, so that undoing a step and forking a game cost nothing. */
public final class Log {
    static final Log EMPTY = new Log(null, null, 0);

    private static final int RECENT = 12;

    private final @Nullable LogLine newest;
    private final @Nullable Log older;
    private final int size;

    private Log(@Nullable LogLine newest, @Nullable Log older, int size) {
        this.newest = newest;
        this.older = older;
        this.size = size;
    }

    /** A log of these lines, oldest first. */
    public static Log of(List<LogLine> lines) {
        Log log = EMPTY;
        for (LogLine line : lines) {
            log = new Log(line, log, log.size + 1);
        }
        return log;
    }

    /** The newest of the last few lines that has this key, or null. */
    public @Nullable Text recent(String key) {
        Log log = this;
        for (int i = 0; i < RECENT && log != null && log.newest != null; i++, log = log.older) {
            if (log.newest.text().key().equals(key)) {
                return log.newest.text();
            }
        }
        return null;
    }

    long nextNumber() {
        return newest == null ? 1 : newest.number() + 1;
    }

    /** Adds a line. Old lines are let go in batches, so that the cost per line is constant. */
    Log plus(LogLine line, int kept) {
        Log base = size >= 2 * kept ? of(after(0, kept)) : this;
        return new Log(line, base, base.size + 1);
    }

    /** Adds a line in front of those that came after an earlier state of this log. */
    Log plus(LogLine line, Log earlier, int kept) {
        Log log = earlier.plus(numbered(line, earlier), kept);
        for (LogLine later : after(earlier.nextNumber() - 1, kept)) {
            log = log.plus(numbered(later, log), kept);
        }
        return log;
    }

    private static LogLine numbered(LogLine line, Log next) {
        return new LogLine(next.nextNumber(), line.tick(), line.stamp(), line.text(), line.tone());
    }

    List<LogLine> after(long number, int kept) {
        List<LogLine> lines = new ArrayList<>();
        for (Log log = this;
                log != null && log.newest != null && log.newest.number() > number && lines.size() < kept;
                log = log.older) {
            lines.add(log.newest);
        }
        Collections.reverse(lines);
        return lines;
    }
}
