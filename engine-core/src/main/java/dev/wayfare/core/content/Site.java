package dev.wayfare.core.content;

import dev.wayfare.core.formula.Scope;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * Where in the content a value is being bound.
 *
 * @param entry the {@code kind/id} that it is in
 * @param key its path with dots, which is also its key in {@code lang/} files
 * @param id its name in the object that holds it
 * @param links what remains to be done for the record that holds it, once every plugin has registered
 */
public record Site(String entry, String key, String id, List<Link> links) {
    /** The entry of formulas that a plugin's code wrote. */
    static final String CODE = "(code)";

    /** Compiles one field, and returns the scope for the fields after it. */
    public interface Link {
        Scope link(Scope scope);
    }

    static Site of(String kind, String id, List<Link> links) {
        return new Site(entry(kind, id), kind + "." + id, id, links);
    }

    /** A kind is a file's name, so its case does not count. */
    public static String entry(String kind, String id) {
        return kind.toLowerCase(Locale.ROOT) + "/" + id;
    }

    /** Whether it is a field of the entry itself, and no deeper. */
    boolean isField() {
        return key.length() == entry.length() + 1 + id.length();
    }

    Site child(String name) {
        return new Site(entry, key + "." + name, name, links);
    }

    /** The same place, with links of its own that nobody runs yet. */
    Site apart() {
        return new Site(entry, key, id, new ArrayList<>());
    }

    /** The same place, with links that run in turn with this one's but keep their locals to themselves. */
    Site nested() {
        Site inner = apart();
        links.add(scope -> {
            inner.link(scope);
            return scope;
        });
        return inner;
    }

    void link(Scope start) {
        Scope scope = start;
        for (Link link : links) {
            scope = link.link(scope);
        }
    }
}
