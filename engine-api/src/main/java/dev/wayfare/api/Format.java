package dev.wayfare.api;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.pf4j.ExtensionPoint;

/**
 * A way to write content or translations other than JSON. Annotate the class with {@link org.pf4j.Extension}. It reads
 * the files of a mod if the setting lists its plugin, or that mod requires it. What it makes of them is merged, checked
 * and patched as JSON is.
 *
 * <p>Each load makes a new instance and shows it the mods in load order, so it may remember the earlier ones.
 */
public interface Format extends ExtensionPoint {
    /** How the names of its files end, in lower case and without the dot. */
    Set<String> endings();

    /** Reads one mod's files. If it throws, that mod is rejected. */
    void read(Reading reading);

    /**
     * For {@code wayfare tag}: gives each text that lacks one a key which will outlast its rewording. It is given all of
     * a mod's content in this format, by path, and returns the files that change.
     */
    default Map<String, String> tag(String mod, Map<String, String> files) {
        return Map.of();
    }

    /** For an exported page: a file that only {@link JvmOnly} code can read, in a form that {@link #read} also takes without. */
    default byte[] forPage(String path, byte[] bytes) {
        return bytes;
    }

    /** Marks the record of a kind that only a format writes, so that it gets no schema for editors. */
    interface Compiled {}

    /** A format that the command line can also write. */
    interface Writer extends Format {
        /** A file that reads back as these entries, which are as {@link Inspector#content} gives them. */
        String content(String kind, Map<String, @Nullable Object> entries);

        /**
         * A file for a translator to fill in.
         *
         * @param earlier the file that it replaces, or the empty string. Whatever a person wrote there is kept
         * @throws IllegalArgumentException if that cannot be read, with a message fit to show
         */
        String texts(List<Inspector.Passage> texts, String earlier);
    }

    /** One mod's files, and where what is made of them goes. */
    interface Reading {
        /** The mod's id. */
        String mod();

        /** Its files of this format under {@code content/} and {@code lang/}, in the order of their paths. */
        List<File> files();

        /**
         * A kind's entries as this mod and the earlier ones make them, without what this call has added. They are maps,
         * lists, strings, doubles and booleans.
         */
        Map<String, Object> entries(String kind);

        /** Adds what {@code content/KIND.json} would hold: a map of entries by id. */
        void content(String kind, Item entries);

        /** Adds what {@code lang/LANGUAGE.json} would hold: a map of texts by key. */
        void translation(String language, Item texts);

        /**
         * The same, with a map of the wordings that were translated, by key. {@link Engine#translationGaps} warns of each
         * that its text no longer has.
         */
        void translation(String language, Item texts, Item sources);

        /** The known word that is within a slip or two of this one. */
        Optional<String> nearest(String word, Collection<String> known);
    }

    /** A file of a mod. */
    interface File {
        /** Its path in the mod, such as {@code content/people.csv}. */
        String path();

        /** All of it, which is at most 16 MB. */
        byte[] bytes();

        /** It as text, decoded as a JSON file is. If that cannot be done, the error is already reported. */
        Optional<String> text();

        /** The file as a whole. */
        Place whole();

        /** A stretch of its {@link #text}. */
        Place at(int offset, int length);

        /**
         * A cell of a table, or a part of one. A problem there has its row and column, and carets under the text.
         *
         * @param sheet the empty string if the file is one table
         * @param row from 1, as the column is
         */
        Place cell(String sheet, int row, int column, String text);
    }

    /** Where something is written. Only a {@link File} can make one. */
    interface Place {
        /** Reports an error here. It rejects the mod, unless it is in a translation. */
        void error(String message);

        /** Reports a warning here. */
        void warning(String message);

        /**
         * This place, for a formula or a text that is spelt otherwise in the file, so that carets find the right part.
         *
         * @param offsets for each character of that string, where in the file's text the part that it stands for starts,
         *     and then where that ends
         */
        Place tracing(int[] offsets);
    }

    /**
     * A value as JSON would have it, and where it is written.
     *
     * @param value null, a Boolean, Double, String, {@link Keyed} or {@link Untyped}, a List of items, or a Map of items by
     *     name or a {@link Whole} one
     * @param name where its name is written
     */
    record Item(@Nullable Object value, Place at, Place name) {
        /** An item whose name is where it is. */
        public Item(@Nullable Object value, Place at) {
            this(value, at, at);
        }
    }

    /** An object that takes the place of whatever an earlier mod wrote there, where a plain one would patch that. */
    record Whole(Map<String, Item> members) {}

    /** A text that is translated under this key, rather than under its path. */
    record Keyed(String key, String text) {}

    /**
     * A value whose file does not say what type it has, so that the type of its field decides.
     *
     * @param text what it is as a word, an id or a text
     * @param guess what it is anywhere else: a Boolean, a Double or the text
     * @param items what it is as a list; if there are none, it is a list of one
     * @param doubt the error to report if it is used as a number
     */
    record Untyped(
            String text,
            Object guess,
            List<Item> items,
            @Nullable String doubt) {}
}
