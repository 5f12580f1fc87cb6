package dev.wayfare.plugins.yarn.script;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** The nodes that stand, by title and then by member, as each mod adds to them or replaces them. */
final class Titles {
    private final Map<String, Map<String, Node>> nodes = new LinkedHashMap<>();

    /** The id under which each is a storylet. */
    private final Map<Node, String> storylets = new HashMap<>();

    /** Adds one mod's nodes, and returns those of earlier mods that they replace. */
    List<Node> add(List<Node> written) {
        Map<String, List<Node>> byTitle = new LinkedHashMap<>();
        written.forEach(node -> byTitle.computeIfAbsent(node.title.text(), unused -> new ArrayList<>())
                .add(node));
        List<Node> replaced = new ArrayList<>();
        byTitle.forEach((title, own) -> {
            check(own);
            nameStorylets(title, own);
            Map<String, Node> members = nodes.computeIfAbsent(title, unused -> new LinkedHashMap<>());
            List<Node> gone = members.values().stream()
                    .filter(old -> own.stream().anyMatch(node -> replaces(node, old)))
                    .toList();
            gone.forEach(old -> members.remove(old.member));
            replaced.addAll(gone);
            own.forEach(node -> members.put(node.member, node));
        });
        return replaced;
    }

    private static void check(List<Node> sameTitle) {
        Set<String> members = new HashSet<>();
        boolean anyWhen = sameTitle.stream().anyMatch(node -> !node.whens.isEmpty());
        for (Node node : sameTitle) {
            if (node.whens.isEmpty() && anyWhen) {
                node.title.error(
                        "others of this title are a group, so this needs a header \"when\" too, such as \"when: always\"");
            } else if (!members.add(node.member)) {
                node.headers
                        .getOrDefault("subtitle", node.title)
                        .error(
                                anyWhen
                                        ? "another node of this group has this subtitle"
                                        : "a node in "
                                                + sameTitle
                                                        .get(0)
                                                        .title
                                                        .script()
                                                        .path()
                                                + " has this title too. Rename one, or give each a header \"when\"");
            }
        }
    }

    private void nameStorylets(String title, List<Node> own) {
        boolean first = true;
        for (Node node : own) {
            if (node.isStorylet()) {
                boolean subtitled = node.headers.containsKey("subtitle") && !node.member.isEmpty();
                storylets.put(node, first && !subtitled ? title : title + "-" + node.member);
                first &= subtitled;
            }
        }
    }

    private boolean replaces(Node node, Node old) {
        return node.member.isEmpty()
                || node.member.equals(old.member)
                || (node.isStorylet() && storylet(node).equals(storylets.get(old)));
    }

    String storylet(Node node) {
        return requireNonNull(storylets.get(node));
    }

    Stream<Node> all() {
        return nodes.values().stream().flatMap(members -> members.values().stream());
    }

    Collection<Node> named(String title) {
        return nodes.getOrDefault(title, Map.of()).values();
    }

    /** Reports a {@code when} that can only be worked out once it has been. */
    void checkAsked(Node node) {
        for (Expression.Literal first : asked(node)) {
            Set<Object> seen = new HashSet<>();
            Deque<Expression.Literal> waiting = new ArrayDeque<>(List.of(first));
            while (!waiting.isEmpty()) {
                Object title = waiting.remove().value();
                if (seen.add(title)) {
                    named(title.toString()).forEach(other -> waiting.addAll(asked(other)));
                }
            }
            if (seen.contains(node.title.text())) {
                first.at()
                        .error(
                                "whether this has any content depends on this very \"when\". For a fallback, write \"when: always\"");
            }
        }
    }

    /** The titles that its {@code when} gives to {@code has_any_content}. */
    private static List<Expression.Literal> asked(Node node) {
        return node.whens.stream()
                .flatMap(guard -> Stream.ofNullable(guard.test()))
                .flatMap(Expression::parts)
                .flatMap(part -> part instanceof Expression.Call call
                                && call.name().text().equals("has_any_content")
                        ? call.arguments().stream()
                        : Stream.empty())
                .filter(Expression.Literal.class::isInstance)
                .map(Expression.Literal.class::cast)
                .toList();
    }

    /** Warns of a title, or a title with a subtitle, that no node has. */
    void warnUnlessKnown(Expression.Literal written, Hints hints) {
        String[] parts = written.value().toString().split("\\.", 2);
        Map<String, Node> members = nodes.get(parts[0]);
        if (members == null || (parts.length > 1 && !members.containsKey(parts[1]))) {
            written.at()
                    .warn("no node is named " + written.at().text() + "."
                            + (members == null ? hints.meant(parts[0], nodes.keySet()) : ""));
        }
    }
}
