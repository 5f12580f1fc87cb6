package dev.wayfare.plugins.sheets;

import static java.util.Objects.requireNonNull;

import dev.wayfare.api.Engine;
import dev.wayfare.api.Problem;
import dev.wayfare.api.ProblemException;
import dev.wayfare.api.Text;
import dev.wayfare.core.Wayfare;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;

/** A setting with one collection, whose files a test writes byte for byte. */
record Shop(Path folder) {
    static final String COLLECTIONS = """
            { "items": { "fields": { "name": { "type": "text", "default": "?" }, "price": { "type": "number", "default": 0 },
                "weight": { "type": "number", "default": 0 }, "luck": { "type": "number", "default": 0 },
                "rare": "flag", "use": "effects" } } }""";

    static Shop in(Path folder) {
        return new Shop(folder)
                .with(
                        "mod.json",
                        "{\"id\": \"shop\", \"version\": \"1.0.0\", \"setting\": true, \"plugins\": [\"sheets\", \"triggers\"]}")
                .with("content/collections.json", COLLECTIONS);
    }

    /** A file that LibreOffice has saved: see {@link SavedFilesTest}. */
    static byte[] saved(String name) {
        try (InputStream in = requireNonNull(Shop.class.getResourceAsStream("/saved/" + name))) {
            return in.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A workbook with one part changed, or added if there is none of that name. */
    static byte[] changed(byte[] workbook, String part, UnaryOperator<String> change) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipInputStream in = new ZipInputStream(new ByteArrayInputStream(workbook));
                ZipOutputStream out = new ZipOutputStream(bytes)) {
            Map<String, String> parts = new LinkedHashMap<>();
            for (ZipEntry entry = in.getNextEntry(); entry != null; entry = in.getNextEntry()) {
                parts.put(entry.getName(), new String(in.readAllBytes(), StandardCharsets.UTF_8));
            }
            parts.put(part, change.apply(parts.getOrDefault(part, "")));
            for (Map.Entry<String, String> each : parts.entrySet()) {
                out.putNextEntry(new ZipEntry(each.getKey()));
                out.write(each.getValue().getBytes(StandardCharsets.UTF_8));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    Shop with(String path, String text) {
        return with(path, text.getBytes(StandardCharsets.UTF_8));
    }

    Shop with(String path, byte[] bytes) {
        try {
            Path file = folder.resolve("shop").resolve(path).normalize();
            Files.createDirectories(requireNonNull(file.getParent()));
            Files.write(file, bytes);
            return this;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    Wayfare.Builder builder() {
        return Wayfare.builder()
                .classPath(Shop.class.getClassLoader())
                .mods(folder)
                .setting("shop");
    }

    Engine engine() {
        return builder().build();
    }

    /** All that {@code check} would say. */
    List<Problem> problems() {
        try (Engine engine = engine()) {
            return Stream.concat(engine.problems().stream(), engine.translationGaps().stream())
                    .toList();
        } catch (ProblemException e) {
            return e.problems();
        }
    }

    List<String> said() {
        return problems().stream().map(Problem::toString).toList();
    }

    /** What a formula is in a new game. */
    double number(String formula) {
        try (Engine engine = engine()) {
            return engine.inspector()
                    .formula(formula)
                    .applyAsDouble(engine.newGame(1).view());
        }
    }

    String say(String key, Locale locale, int wording) {
        try (Engine engine = engine()) {
            return engine.render(Text.of(key, "wording", wording), locale);
        }
    }

    String say(String key) {
        return say(key, Locale.ENGLISH, 0);
    }
}
