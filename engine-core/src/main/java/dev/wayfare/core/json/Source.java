package dev.wayfare.core.json;

import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A file that was read, or one cell of it. */
public final class Source {
    private static final Pattern LINE_END = Pattern.compile("\r\n?|\n");

    private final @Nullable String mod;
    private final @Nullable String file;
    private final String text;
    private final @Nullable Cell cell;
    private int @Nullable [] lineStarts;

    /** The mod is null if the file is in none, or if the mod's id is not yet known. */
    public Source(@Nullable String mod, @Nullable String file, String text) {
        this(mod, file, text, null);
    }

    public Source(@Nullable String mod, @Nullable String file, String text, @Nullable Cell cell) {
        this.cell = cell;
        this.mod = mod;
        this.file = file;
        this.text = text;
    }

    /** A place for what a mod's Java code did, which has no file. */
    public static Spot codeOf(String mod) {
        return new Spot(new Source(mod, null, ""), -1, 0);
    }

    public @Nullable String mod() {
        return mod;
    }

    public @Nullable String file() {
        return file;
    }

    public String text() {
        return text;
    }

    /** Null unless the text is only that of a cell. */
    public @Nullable Cell cell() {
        return cell;
    }

    /** The offset at which each line starts. Only a file with a problem ever needs them. */
    synchronized int[] lineStarts() {
        if (lineStarts == null) {
            lineStarts = IntStream.concat(
                            IntStream.of(0), LINE_END.matcher(text).results().mapToInt(end -> end.end()))
                    .toArray();
        }
        return lineStarts;
    }
}
