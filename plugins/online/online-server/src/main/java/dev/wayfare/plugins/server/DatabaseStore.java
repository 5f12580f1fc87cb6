package dev.wayfare.plugins.server;

import dev.wayfare.api.Problem;
import dev.wayfare.api.ProblemException;
import dev.wayfare.api.Store;
import dev.wayfare.api.Text;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One visitor's files in the database. A file's revision is when it was written, in milliseconds, and always rises. */
record DatabaseStore(Database database, Caps caps, String owner) implements Store {
    static final int LARGEST = 1 << 20;

    record File(String name, long revision) {}

    /** What came of a write: the revision that the name now has, and where the bytes went if that is another's. */
    record Written(long revision, @Nullable String keptAs) {}

    List<File> files() {
        return database.all(
                "SELECT name, revision FROM files WHERE owner = ? AND name GLOB 'saves/*'",
                row -> new File(row.getString(1), row.getLong(2)),
                owner);
    }

    /** It is 0 if there is no such file. */
    long revision(String name) {
        return database.one(
                        "SELECT revision FROM files WHERE owner = ? AND name = ?", row -> row.getLong(1), owner, name)
                .orElse(0L);
    }

    @Override
    public Map<String, Instant> list() {
        return files().stream().collect(Collectors.toMap(File::name, file -> Instant.ofEpochMilli(file.revision())));
    }

    @Override
    public Optional<byte[]> read(String name) {
        return database.one(
                "SELECT bytes FROM files WHERE owner = ? AND name = ?", row -> row.getBytes(1), owner, name);
    }

    @Override
    public void write(String name, byte[] bytes) {
        locked(() -> {
            if (name.startsWith("replays/")) {
                database.change("DELETE FROM files WHERE owner = ? AND name GLOB 'replays/*'", owner);
            }
            List<Long> others = database.all(
                    "SELECT length(bytes) FROM files WHERE owner = ? AND name != ?",
                    row -> row.getLong(1),
                    owner,
                    name);
            int files = caps.of(Caps.Cap.FILES_EACH);
            long megabytes = caps.of(Caps.Cap.MEGABYTES_EACH);
            if ((others.size() >= files && revision(name) == 0)
                    || others.stream().reduce((long) bytes.length, Long::sum) > megabytes << 20) {
                throw new ProblemException(
                        Problem.error(
                                null,
                                null,
                                "the server keeps " + files + " files and " + megabytes
                                        + " MB for each player. Delete a save first"),
                        Text.of("engine.file.quota", "files", files, "megabytes", megabytes));
            }
            return database.change(
                    "INSERT INTO files VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE SET revision = max(excluded.revision, revision + 1), bytes = excluded.bytes",
                    owner,
                    name,
                    System.currentTimeMillis(),
                    bytes);
        });
    }

    /** Writes in place of a revision. If the file has moved on from that, both are kept. Asking twice does no more. */
    Written replace(String name, long revision, byte[] bytes) {
        return locked(() -> {
            Optional<byte[]> there = read(name);
            if (there.isPresent() && Arrays.equals(there.get(), bytes)) {
                return new Written(revision(name), null);
            }
            String other = there.isEmpty() || revision(name) == revision ? null : nameBeside(name, bytes);
            write(other == null ? name : other, bytes);
            return new Written(revision(name), other);
        });
    }

    private static String nameBeside(String name, byte[] bytes) {
        String mark = Tokens.digest(bytes).substring(0, 12);
        return name.contains("/slot-")
                ? name.replaceFirst("\\.json$", "+" + mark + ".json")
                : name.replaceFirst("[^/]+$", (name.contains("/auto-") ? "auto-" : "profile-before-") + mark + ".json");
    }

    /** Moves another visitor's files here, past any quota, since nothing may be lost. */
    void adopt(DatabaseStore other) {
        for (File file : other.files()) {
            String name = revision(file.name()) == 0
                    ? file.name()
                    : nameBeside(file.name(), other.read(file.name()).orElseThrow());
            database.change(
                    "UPDATE OR REPLACE files SET owner = ?, name = ? WHERE owner = ? AND name = ?",
                    owner,
                    name,
                    other.owner,
                    file.name());
        }
    }

    @Override
    public void delete(String name) {
        database.change("DELETE FROM files WHERE owner = ? AND name = ?", owner, name);
    }

    @Override
    public <T> T locked(Supplier<T> work) {
        return database.whole(work);
    }

    @Override
    public int largest() {
        return LARGEST;
    }
}
