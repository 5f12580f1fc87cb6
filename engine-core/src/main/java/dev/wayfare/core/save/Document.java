package dev.wayfare.core.save;

import dev.wayfare.api.Data;
import dev.wayfare.api.Problem;
import dev.wayfare.api.ProblemException;
import dev.wayfare.core.json.JsonReader;
import dev.wayfare.core.json.Mistake;
import dev.wayfare.core.mods.Failures;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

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
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try {
            PlainJson.write(whole[0], out);
        } catch (IOException e) {
            throw refusal(null, "this " + word() + " cannot be written: some state is nested past the limit of 64");
        }
        if (out.size() > BYTES) {
            throw refusal(null, "this " + word() + " would be larger than 64 MB, which is the limit");
        }
        return out.toByteArray();
    }

    /** Reads a file. A refusal points to its backup, if that can be read. */
    public <T extends Record> T read(Path file, Class<T> body) {
        try {
            return decode(bytes(file), file.toString(), body);
        } catch (ProblemException e) {
            Optional<Path> backup = backup(file, body);
            throw backup.isEmpty()
                    ? e
                    : refusal(
                            file.toString(),
                            e.problems().get(0).message() + ". The one before it is whole: " + backup.get());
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
            throw refusal(file.toString(), "cannot read this " + word() + ": " + Failures.of(e));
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
                throw refusal(name, "this is a " + data.get(KIND) + ", not a " + word());
            }
            return data.as(body);
        } catch (IllegalArgumentException e) {
            throw refusal(name, "this " + word() + " is damaged: " + e.getMessage());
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
            throw refusal(name, "this is larger than 64 MB, which is the limit");
        }
        Data data;
        try {
            data = PlainJson.data(JsonReader.read(null, name, bytes));
        } catch (Mistake e) {
            boolean ours = bytes.length < 12 || e.spot().source().text().contains('"' + KIND + '"');
            throw refusal(name, ours ? "this file is damaged or cut short" : "this is not a file of Wayfare's");
        }
        if (!(data.get(KIND) instanceof String) || !(data.get("format") instanceof Double format) || format < 1) {
            throw refusal(name, "this is not a file of Wayfare's");
        }
        if (format > FORMAT) {
            throw refusal(name, "this has format " + format.longValue() + ", from a newer Wayfare. Upgrade to open it");
        }
        return data;
    }

    public static ProblemException refusal(@Nullable String file, String message) {
        return new ProblemException(Problem.error(null, file, message));
    }

    private String word() {
        return name().toLowerCase(Locale.ROOT);
    }
}
