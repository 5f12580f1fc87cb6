package dev.wayfare.plugins.yarn.script;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/** A parsed node. */
final class Node {
    /** The headers that mean something here, besides the title. */
    static final List<String> HEADERS = List.of(
            "when",
            "subtitle",
            "tracking",
            "weight",
            "priority",
            "on",
            "cooldown",
            "chance",
            "scene",
            "cast",
            "heading",
            "image");

    final At title;
    final Map<String, At> headers;
    final List<Statement.Guard> whens;

    /** The formula of each role. */
    final Map<String, At> cast;

    /** All of it, with the headers. */
    final At source;

    final List<Statement> body;

    /** What tells it from the others of its title, once {@link Marks} has seen it. It is empty for one that is no group's. */
    String member = "";

    /** The id of each line within the node, once {@link Marks} has seen it. */
    final IdentityHashMap<Statement.Line, String> marks = new IdentityHashMap<>();

    /** The same among all nodes, as in {@code #line:ID}. */
    final IdentityHashMap<Statement.Line, String> ids = new IdentityHashMap<>();

    Node(
            At title,
            Map<String, At> headers,
            List<Statement.Guard> whens,
            Map<String, At> cast,
            At source,
            List<Statement> body) {
        this.title = title;
        this.headers = headers;
        this.whens = whens;
        this.cast = cast;
        this.source = source;
        this.body = body;
    }

    boolean isStorylet() {
        return headers.containsKey("weight") || headers.containsKey("priority") || headers.containsKey("on");
    }

    boolean isOnce() {
        return whens.stream().anyMatch(Statement.Guard::once);
    }

    /** Its statements of one type, however deep, in the order written. */
    <T extends Statement> List<T> all(Class<T> type) {
        List<T> found = new ArrayList<>();
        Statement.walk(body, statement -> {
            if (type.isInstance(statement)) {
                found.add(type.cast(statement));
            }
        });
        return found;
    }
}
