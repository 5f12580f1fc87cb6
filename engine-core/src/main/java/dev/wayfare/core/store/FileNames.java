package dev.wayfare.core.store;

import dev.wayfare.api.Store;
import dev.wayfare.core.save.FileTrouble;
import dev.wayfare.core.save.Hash;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;

/** What the files in a {@link Store} are called. */
final class FileNames {
    private static final int LONGEST_NAME = 200;

    static final String BACKUP = ".bak";

    private FileNames() {}

    /** A name as part of a file's name on any system. */
    static String encode(String name) {
        return URLEncoder.encode(name, StandardCharsets.UTF_8).replace("*", "%2A");
    }

    static String file(String kind, String setting, String name) {
        return kind + "/" + encode(setting) + "/" + name + ".json";
    }

    static String autosave(String setting, String id) {
        return file("saves", setting, "auto-" + encode(id));
    }

    /** The file of a named save. It differs from every other that is there even where names ignore case. */
    static String named(String setting, String name, Set<String> there) {
        if (name.isEmpty() || name.codePointCount(0, name.length()) > LONGEST_NAME) {
            throw FileTrouble.of(null, name.isEmpty() ? "no-name" : "long-name", "limit", LONGEST_NAME);
        }
        String plain = file("saves", setting, "slot-" + encode(name));
        boolean clashes = !there.contains(plain) && there.stream().anyMatch(plain::equalsIgnoreCase);
        String marked = marked(setting, name);
        return encode(name).length() > LONGEST_NAME || clashes || there.contains(marked) ? marked : plain;
    }

    /** The start of a name and a digest of all of it. The whole name is then in the save. */
    static String marked(String setting, String name) {
        String start = name.codePoints().limit(12).mapToObj(Character::toString).collect(Collectors.joining());
        return file(
                "saves", setting, "slot-" + encode(start) + "+" + Hash.of(name).substring(0, 12));
    }

    static String decode(String encoded) {
        return URLDecoder.decode(encoded, StandardCharsets.UTF_8);
    }

    static String newId() {
        return UUID.randomUUID().toString().substring(24);
    }
}
