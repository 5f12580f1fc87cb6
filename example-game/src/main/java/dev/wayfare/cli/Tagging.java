package dev.wayfare.cli;

import dev.wayfare.api.Format;
import dev.wayfare.api.Problem;
import dev.wayfare.api.ProblemException;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** Has formats tag the scripts of one mod, and writes them back. If one cannot be read or tagged, none is written. */
record Tagging(String mod, ModFolder folder, List<Format> formats) {
    private record Script(Path file, String text) {}

    static boolean reads(Format format, String path) {
        return format.endings()
                .contains(path.substring(path.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT));
    }

    /** Writes those that change and are wanted, by their real paths. Throws a {@link ProblemException}. */
    void write(Predicate<Path> wanted, Consumer<Path> written) throws IOException {
        Map<String, Script> scripts = new TreeMap<>();
        gather(folder.resolve("content"), "content", scripts);
        Map<String, String> texts = new TreeMap<>();
        scripts.forEach((path, script) -> texts.put(path, script.text()));
        formats.forEach(format -> tag(format, texts));
        for (Map.Entry<String, Script> each : scripts.entrySet()) {
            Script script = each.getValue();
            String text = texts.getOrDefault(each.getKey(), script.text());
            if (!text.equals(script.text()) && wanted.test(script.file())) {
                replace(each.getKey(), script, text);
                written.accept(script.file());
            }
        }
    }

    private void gather(Path file, String path, Map<String, Script> into) throws IOException {
        if (Files.isDirectory(file, LinkOption.NOFOLLOW_LINKS)) {
            for (Path child : ModFolder.children(file)) {
                gather(child, path + "/" + child.getFileName(), into);
            }
        } else if (formats.stream().anyMatch(format -> reads(format, path))) {
            if (!Files.isRegularFile(file) || !file.toRealPath().startsWith(folder.root())) {
                throw refusal(path, "this is not a plain file within the mod. Copy it in instead");
            }
            into.put(path, new Script(file.toRealPath(), read(path, file)));
        }
    }

    private String read(String path, Path file) {
        String notUtf8 = "this is not UTF-8, so nothing in its mod is tagged. Save it as UTF-8";
        try {
            String text = Files.readString(file);
            // UTF-16 with no byte order mark would pass for UTF-8.
            if (text.indexOf('\0') >= 0) {
                throw refusal(path, notUtf8);
            }
            return text;
        } catch (CharacterCodingException e) {
            throw refusal(path, notUtf8);
        } catch (IOException e) {
            throw refusal(path, "this cannot be read, so nothing in its mod is tagged");
        }
    }

    private void tag(Format format, Map<String, String> texts) {
        Map<String, String> own = new TreeMap<>(texts);
        own.keySet().removeIf(path -> !reads(format, path));
        try {
            texts.putAll(own.isEmpty() ? own : format.tag(mod, own));
        } catch (IllegalArgumentException mistake) {
            throw new ProblemException(Problem.error(mod, null, String.valueOf(mistake.getMessage())));
        }
    }

    /** A crash leaves the old text or the new. The new file starts as a copy, so that it has the same permissions. */
    private void replace(String path, Script script, String text) throws IOException {
        if (!Files.isWritable(script.file())) {
            throw refusal(path, "this is read-only, and is left as it is");
        }
        Path fresh = script.file().resolveSibling(".wayfare-" + UUID.randomUUID() + ".tmp");
        try {
            Files.copy(script.file(), fresh, StandardCopyOption.COPY_ATTRIBUTES);
            Files.writeString(fresh, text, StandardOpenOption.TRUNCATE_EXISTING, StandardOpenOption.SYNC);
            if (!read(path, script.file()).equals(script.text())) {
                throw refusal(path, "this was changed meanwhile, and is left as it is. Tag it again");
            }
            Files.move(fresh, script.file(), StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(fresh);
        }
    }

    private ProblemException refusal(String path, String why) {
        return new ProblemException(Problem.error(mod, path, why));
    }
}
