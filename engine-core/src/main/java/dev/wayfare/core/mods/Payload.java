package dev.wayfare.core.mods;

import dev.wayfare.api.Problem;
import dev.wayfare.core.json.JsonReader;
import dev.wayfare.core.json.Mistake;
import dev.wayfare.core.json.Node;
import dev.wayfare.core.json.Source;
import dev.wayfare.core.json.Spot;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;

/**
 * What a mod carries besides code. Nothing in it lies outside the mod.
 *
 * @param content each file under {@code content/} with its kind, by path
 * @param languages each file under {@code lang/} with its language
 * @param assets each file under {@code assets/}, by its path there
 * @param others the files under those two folders that are not JSON, by path, for a {@link Format} to read
 * @param mistakes the files that could not be read
 */
public record Payload(
        List<Part> content,
        List<Part> languages,
        Map<String, ModFiles.File> assets,
        Map<String, ModFiles.File> others,
        List<Mistake> mistakes,
        List<Problem> warnings) {
    /**
     * A parsed file, which is an object.
     *
     * @param sources for a translation that records them, the wordings that were translated, by key
     */
    public record Part(String name, Node node, Map<String, Node> sources) {
        Part(String name, Node node) {
            this(name, node, Map.of());
        }
    }

    private static final int MEGABYTE = 1 << 20;
    static final int FILE_BYTES = 16 * MEGABYTE;
    private static final long MOD_BYTES = 128L * MEGABYTE;

    /** A folder or a zip runs no code in a browser either, so it offers only these as assets. */
    private static final Pattern INERT =
            Pattern.compile("(?is).*\\.(svg|png|jpe?g|gif|webp|avif|css|json|txt|woff2?|ttf|otf|ogg|mp3|wav)");

    /** Reads a mod's files. */
    public static Payload of(Found mod) {
        return within(mod, List.of("content", "lang", "assets"));
    }

    /** Reads only what is needed to present a mod that does not play. */
    public static Payload withoutContent(Found mod) {
        return within(mod, List.of("lang", "assets"));
    }

    /** Reads a mod, unless it fills the memory. If it is too small to be the cause of that, the error is thrown on. */
    private static Payload within(Found mod, List<String> folders) {
        try {
            return read(mod, folders);
        } catch (OutOfMemoryError e) {
            if (!mayFillMemory(size(mod))) {
                throw e;
            }
            return new Payload(List.of(), List.of(), Map.of(), Map.of(), List.of(tooLarge(mod)), List.of());
        }
    }

    /** Whether so much content could be what fills the memory, rather than some plugin's code. */
    public static boolean mayFillMemory(long characters) {
        return characters > Runtime.getRuntime().maxMemory() / 200;
    }

    /** The length of the files that were parsed. */
    public long characters() {
        long total = 0;
        for (List<Part> files : List.of(content, languages)) {
            for (Part file : files) {
                total += file.node().written().mapToLong(String::length).sum();
            }
        }
        return total;
    }

    /** The bytes of a mod's content and translations, or 0 if they cannot be listed. */
    private static long size(Found mod) {
        try {
            long total = 0;
            for (ModFiles.File file : files(mod, List.of("content", "lang")).values()) {
                total += file.size();
            }
            return total;
        } catch (IOException reportedOnReading) {
            return 0;
        }
    }

    /** What is wrong with the mod that has the most content, when memory runs out. */
    public static Mistake tooLarge(Found mod) {
        return mod.descriptor()
                .spot
                .mistake("its " + size(mod) / MEGABYTE + " MB of content do not fit in this Java's "
                        + Runtime.getRuntime().maxMemory() / MEGABYTE
                        + " MB of memory. Give it more, as with JAVA_OPTS=-Xmx4g");
    }

    private static Map<String, ModFiles.File> files(Found mod, List<String> folders) throws IOException {
        Map<String, ModFiles.File> files = new TreeMap<>();
        for (String folder : folders) {
            files.putAll(mod.files().under(folder));
        }
        return files;
    }

    private static Payload read(Found mod, List<String> folders) {
        Payload payload = new Payload(
                new ArrayList<>(),
                new ArrayList<>(),
                new HashMap<>(),
                new TreeMap<>(),
                new ArrayList<>(),
                new ArrayList<>());

        try {
            payload.add(mod, files(mod, folders));
            if (mod.code() == Found.Code.NONE
                    && payload.content.isEmpty()
                    && payload.others.keySet().stream().map(Formats::ending).allMatch(Formats::isMisnamedJson)
                    && folders.contains("content")) {
                mod.files().topNames().stream()
                        .filter(name -> name.matches("(?i)(?!mod\\.json).*\\.json"))
                        .forEach(name -> payload.warnings.add(
                                spot(mod, name).warning("this is not read. Content goes into the folder content/")));
            }
        } catch (IOException e) {
            payload.mistakes.add(mod.descriptor().spot.mistake("cannot read its files: " + Failures.of(e)));
        } catch (Mistake mistake) {
            payload.mistakes.add(mistake);
        }
        return payload;
    }

    private void add(Found mod, Map<String, ModFiles.File> files) throws IOException {
        Map<String, ModFiles.File> json = new TreeMap<>();
        long total = 0;
        for (Map.Entry<String, ModFiles.File> file : files.entrySet()) {
            String name = file.getKey();
            if (file.getValue().leadsAway()) {
                mistakes.add(spot(mod, name).mistake("this links to a folder, or out of the mod. Copy it in instead"));
            } else if (name.startsWith("assets/")) {
                if (mod.code() != Found.Code.NONE || INERT.matcher(name).matches()) {
                    assets.put(name.substring("assets/".length()), file.getValue());
                }
            } else if (name.toLowerCase(Locale.ROOT).endsWith(".json")) {
                json.put(name, file.getValue());
                total += file.getValue().size();
            } else if (!name.contains("/~$")) {
                // Office keeps a locked file of such a name beside each one that is open.
                others.put(name, file.getValue());
            }
        }
        checkSize(mod, total);
        for (Map.Entry<String, ModFiles.File> file : json.entrySet()) {
            try {
                parse(mod, file.getKey(), bytes(file.getValue(), "this", FILE_BYTES, spot(mod, file.getKey())));
            } catch (Mistake mistake) {
                unreadable(mistake);
            }
        }
    }

    static void checkSize(Found mod, long bytes) {
        if (bytes > MOD_BYTES) {
            throw mod.descriptor().spot.mistake("its content is larger than 128 MB unpacked, which is the limit");
        }
    }

    /** Notes a mistake in a file. One in a translation stops nothing. */
    void unreadable(Mistake mistake) {
        if (String.valueOf(mistake.spot().source().file()).startsWith("lang/")) {
            warnings.add(mistake.spot().warning("this translation is not used: " + mistake.message()));
        } else {
            mistakes.add(mistake);
        }
    }

    /** A copy to add to. */
    Payload copy() {
        return new Payload(
                new ArrayList<>(content),
                new ArrayList<>(languages),
                assets,
                new TreeMap<>(others),
                new ArrayList<>(mistakes),
                new ArrayList<>(warnings));
    }

    private void parse(Found mod, String file, byte[] bytes) {
        Node node = JsonReader.read(mod.id(), file, bytes);
        if (!node.isObject()) {
            throw node.expected("one object keyed by id, in { }");
        }
        String name = file.split("/", -1)[1].replaceFirst("(?i)\\.json$", "");
        if (file.startsWith("lang/")) {
            languages.add(new Part(name, node));
        } else {
            content.add(new Part(name.toLowerCase(Locale.ROOT), node));
        }
    }

    /** What is still needed once the rest has been loaded. */
    public Payload onlyAssets() {
        return new Payload(List.of(), List.of(), assets, Map.of(), List.of(), List.of());
    }

    /** An asset's bytes, unless there is none, or it is larger than a content file may be. */
    public Optional<byte[]> asset(String path) {
        ModFiles.File file = assets.get(path);
        try {
            return file == null || file.size() > FILE_BYTES ? Optional.empty() : Optional.of(file.read(FILE_BYTES));
        } catch (IOException gone) {
            return Optional.empty();
        }
    }

    /** Reads no more than the size that the file claims, since an archive can lie about that. */
    static byte[] bytes(ModFiles.File file, String name, int limit, Spot spot) throws IOException {
        long size = file.size();
        if (size > limit) {
            throw spot.mistake(name + " is larger than " + limit / MEGABYTE + " MB, which is the limit");
        }
        return file.read((int) size);
    }

    static Spot spot(Found mod, String file) {
        return new Spot(new Source(mod.id(), file, ""), -1, 0);
    }
}
