package dev.wayfare.plugins.yarn.script;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The roles and the event that each node can name: its own, and those of the nodes that lead to it. */
final class Scopes {
    /**
     * @param given the roles that are cast before it starts
     * @param event the header that names the event which it follows
     */
    record Scope(
            Map<String, At> given,
            Map<String, At> cast,
            @Nullable At event) {
        Set<String> roles() {
            Set<String> roles = new LinkedHashSet<>(given.keySet());
            roles.addAll(cast.keySet());
            return roles;
        }
    }

    private final Map<Node, Scope> scopes = new HashMap<>();

    Scopes(Titles titles) {
        Deque<Node> changed = new ArrayDeque<>(titles.all()
                .filter(node -> !node.cast.isEmpty() || node.headers.containsKey("on"))
                .toList());
        while (!changed.isEmpty()) {
            Node from = changed.remove();
            for (Statement.Jump jump : from.all(Statement.Jump.class)) {
                if (jump.node() instanceof Expression.Literal title) {
                    titles.named(title.value().toString()).stream()
                            .filter(to -> pass(reaching(from), to))
                            .forEach(changed::add);
                }
            }
        }
    }

    private Scope reaching(Node node) {
        return scopes.getOrDefault(node, new Scope(Map.of(), node.cast, node.headers.get("on")));
    }

    /** Says whether the node has gained anything. */
    private boolean pass(Scope from, Node to) {
        Scope old = reaching(to);
        Map<String, At> given = new LinkedHashMap<>(old.given());
        Stream.of(from.given(), from.cast()).forEach(roles -> roles.forEach(given::putIfAbsent));
        given.keySet().removeAll(to.cast.keySet());
        Scope wider = new Scope(given, to.cast, old.event() == null ? from.event() : old.event());
        scopes.put(to, wider);
        return !wider.equals(old);
    }

    /** Of what reaches a node, what it names, and what those roles name in turn. */
    Scope of(Node node) {
        Scope all = reaching(node);
        if (all.given().isEmpty() && all.event() == null) {
            return all;
        }
        StringBuilder text = new StringBuilder(node.source.text());
        Map<String, At> named = new LinkedHashMap<>();
        for (int before = -1; before < named.size(); ) {
            before = named.size();
            all.given().forEach((role, range) -> {
                if (!named.containsKey(role) && mentions(text, role)) {
                    named.put(role, range);
                    text.append('\n').append(range.text());
                }
            });
        }
        return new Scope(named, node.cast, text.indexOf("event.") < 0 ? null : all.event());
    }

    /** As a variable, before a field, or within an effect or a header, but not as a word of prose. */
    private static boolean mentions(CharSequence text, String role) {
        String name = Pattern.quote(role);
        return Pattern.compile("(?m)\\$" + name + "(?!\\w)|(?<!\\w)" + name
                        + "\\.\\w|(<<do |^\\w+:.* in |\\(.* in ).*(?<!\\w)" + name + "(?!\\w)")
                .matcher(text)
                .find();
    }

    /** The names that a conversation keeps when it starts at a node. */
    List<String> kept(Node node) {
        Scope all = reaching(node);
        return Stream.concat(all.roles().stream(), all.event() == null ? Stream.empty() : Stream.of("event"))
                .toList();
    }
}
