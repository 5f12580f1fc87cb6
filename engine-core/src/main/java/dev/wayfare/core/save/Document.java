package dev.wayfare.core.save;

import dev.wayfare.api.Data;
import dev.wayfare.api.ProblemException;
import dev.wayfare.api.Text;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;

/** The envelope of every file that we write: one JSON object that says what it is, and in which format. */
public enum Document {
    SAVE,
    PROFILE,
    REPLAY;

    private static final int FORMAT = 1;
    private static final int BYTES = 64 << 20;
    private static final String KIND = "wayfare";

    /** A file's bytes, which are known to be readable again. */
    public byte[] encode(Record body) {
        Data[] whole = {Data.EMPTY.with(KIND, this).with("format", FORMAT)};
        Data.of(body).forEach((name, value) -> whole[0] = whole[0].with(name, value));
        byte[] bytes;
        try {
            bytes = PlainJson.bytes(whole[0]);
        } catch (UncheckedIOException e) {
            throw FileTrouble.of(null, "nested", "kind", kind());
        }
        if (bytes.length > BYTES) {
            throw FileTrouble.of(null, "would-be-large", "kind", kind());
        }
        return bytes;
    }

    /** Reads a file. A refusal points to its backup, if that can be read. */
    public <T extends Record> T read(Path file, Class<T> body) {
        try {
            return decode(bytes(file), file.toString(), body);
        } catch (ProblemException e) {
            Optional<Path> backup = backup(file, body);
            throw backup.isEmpty()
                    ? e
                    : FileTrouble.of(
                            file.toString(),
                            "backup",
                            "why",
                            FileTrouble.why(e),
                            "file",
                            backup.get().toString());
        }
    }

    /** A file's backup, if that can be read. */
    public Optional<Path> backup(Path file, Class<? extends Record> body) {
        Path backup = AtomicFile.backupOf(file);
        try {
            decode(bytes(backup), "", body);
            return Optional.of(backup);
        } catch (ProblemException unreadable) {
            return Optional.empty();
        }
    }

    /** A file's bytes, or just more of them than the limit. */
    public byte[] bytes(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            return bytes(in);
        } catch (IOException e) {
            throw FileTrouble.of(file.toString(), "unreadable", "kind", kind(), "why", FileTrouble.why(e));
        }
    }

    public static byte[] bytes(InputStream in) throws IOException {
        return in.readNBytes(BYTES + 1);
    }

    /** Reads bytes, or throws a {@link ProblemException} that calls them by that name. */
    public <T extends Record> T decode(byte[] bytes, String name, Class<T> body) {
        try {
            Data data = parse(bytes, name);
            if (!word().equals(data.get(KIND))) {
                String is = String.valueOf(data.get(KIND));
                throw FileTrouble.of(
                        name,
                        "other-kind",
                        "is",
                        is.matches("save|profile|replay") ? FileTrouble.text(is) : is,
                        "kind",
                        kind());
            }
            return data.as(body);
        } catch (IllegalArgumentException e) {
            throw FileTrouble.of(name, "damaged", "kind", kind(), "why", String.valueOf(e.getMessage()));
        }
    }

    /** The setting that a file of any kind belongs to. */
    public static String settingOf(Path file) {
        record Header(String setting) {}
        try {
            return parse(SAVE.bytes(file), file.toString()).as(Header.class).setting();
        } catch (ProblemException | IllegalArgumentException e) {
            return SAVE.read(file, Header.class).setting();
        }
    }

    private static Data parse(byte[] bytes, String name) {
        if (bytes.length > BYTES) {
            throw FileTrouble.of(name, "large", "limit", BYTES >> 20);
        }
        Data data;
        try {
            data = PlainJson.read(bytes);
        } catch (IOException | IllegalArgumentException e) {
            String start = new String(bytes, 0, Math.min(bytes.length, 1 << 16), StandardCharsets.UTF_8);
            throw FileTrouble.of(name, bytes.length < 12 || start.contains('"' + KIND + '"') ? "cut-short" : "foreign");
        }
        if (!(data.get(KIND) instanceof String) || !(data.get("format") instanceof Double format) || format < 1) {
            throw FileTrouble.of(name, "foreign");
        }
        if (format > FORMAT) {
            throw FileTrouble.of(name, "newer", "format", String.valueOf(format.longValue()));
        }
        return data;
    }

    private Text kind() {
        return FileTrouble.text(word());
    }

    private String word() {
        return name().toLowerCase(Locale.ROOT);
    }
}
