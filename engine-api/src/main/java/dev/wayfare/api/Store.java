package dev.wayfare.api;

import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * Where one player's {@link Saves} are kept, as files named like {@code saves/SETTING/auto-ID.json}. A host implements
 * it to keep them elsewhere than in a folder, such as in a database. It is called from any thread, and whatever it
 * cannot do throws a {@link ProblemException} and changes nothing.
 */
public interface Store {
    /** The names under {@code saves/}, each with when it was last written. */
    Map<String, Instant> list();

    /** A file's bytes, if there is one. A store that keeps what a write replaced gives that as {@code NAME.bak}. */
    Optional<byte[]> read(String name);

    /** Replaces a file all at once. When this returns, the bytes survive a crash. */
    void write(String name, byte[] bytes);

    /** Deletes a file and its backup, if they are there. */
    void delete(String name);

    /** Runs reads and writes that nobody else's may come between. */
    <T> T locked(Supplier<T> work);

    /** What to call a file when telling the player of it. */
    default String locate(String name) {
        return name;
    }

    /** The most bytes that an imported save may have. It is refused before it is parsed. */
    default int largest() {
        return 64 << 20;
    }
}
