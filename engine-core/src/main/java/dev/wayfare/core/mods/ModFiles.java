package dev.wayfare.core.mods;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/** The files of one mod, wherever they are kept. Paths have slashes, and start at the mod's root. */
public interface ModFiles {

    /** One file. */
    interface File {
        long size() throws IOException;

        /** At most so many of its bytes. */
        byte[] read(int most) throws IOException;

        /** Whether it is a link to a folder, or to something outside the mod. */
        default boolean leadsAway() throws IOException {
            return false;
        }
    }

    /** Every file within a folder at the root, by path. The folder may be spelt in any case, and is named as asked. */
    Map<String, File> under(String folder) throws IOException;

    /** The names of the files and folders at the root. */
    List<String> topNames() throws IOException;

    /** The folders at the root, by name. */
    Map<String, ModFiles> folders() throws IOException;

    /** The file of exactly this path. */
    Optional<File> file(String path);

    default boolean has(String path) {
        return file(path).isPresent();
    }

    /** Whether the path of any file that can be read passes a test. */
    default boolean any(Predicate<String> test) {
        try {
            for (String top : topNames()) {
                if (under(top).keySet().stream().anyMatch(test)) {
                    return true;
                }
            }
            return false;
        } catch (IOException reportedOnReading) {
            return false;
        }
    }

    /** Whether a name is one that operating systems and editors leave behind. */
    static boolean isLitter(String name) {
        return name.startsWith(".") || name.equals("__MACOSX");
    }
}
