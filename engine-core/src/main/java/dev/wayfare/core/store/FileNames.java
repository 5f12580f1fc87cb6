package dev.wayfare.core.store;

import dev.wayfare.api.Store;
import dev.wayfare.core.save.Document;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.UUID;

/** What the files in a {@link Store} are called. */
final class FileNames {
    private static final int LONGEST_NAME = 200;

    static final String BACKUP = ".bak";

    private FileNames() {}

    /** A name as part of a file's name on any system. */
    private static String encode(String name) {
        return URLEncoder.encode(name, StandardCharsets.UTF_8).replace("*", "%2A");
    }

    static String file(String kind, String setting, String name) {
        return kind + "/" + encode(setting) + "/" + name + ".json";
    }

    static String autosave(String setting, String id) {
        return file("saves", setting, "auto-" + encode(id));
    }

    static String named(String setting, String name) {
        String encoded = encode(name.strip());
        if (encoded.isEmpty() || encoded.length() > LONGEST_NAME) {
            throw Document.refusal(
                    null, encoded.isEmpty() ? "a save needs a name" : "that name is too long for a save");
        }
        return file("saves", setting, "slot-" + encoded);
    }

    static String newId() {
        return UUID.randomUUID().toString().substring(24);
    }
}
