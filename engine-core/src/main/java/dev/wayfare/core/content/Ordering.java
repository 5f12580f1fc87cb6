package dev.wayfare.core.content;

import static java.util.Objects.requireNonNull;

import dev.wayfare.core.json.Mistake;
import dev.wayfare.core.json.Node;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Puts an object's entries in the order written, except those that say {@code before} or {@code after} another. */
public final class Ordering {
    public static final String BEFORE = "before";
    public static final String AFTER = "after";

    private record Visit(String id, boolean expanded) {}

    private Ordering() {}

    /**
     * Returns the entries in order, without those two fields.
     *
     * @param unknown told of each {@code before} or {@code after} that names no entry here, which is then ignored
     */
    static Map<String, Node> sort(
            Map<String, Node> entries, Consumer<Node> unknown, BiConsumer<String, Mistake> mistakes) {
        Map<String, List<String>> attached = new HashMap<>();
        List<String> free = new ArrayList<>();
        entries.forEach((id, node) -> {
            try {
                String side = side(node);
                Node anchor = side == null ? null : requireNonNull(node.field(side));
                if (anchor != null && entries.containsKey(anchor.string())) {
                    attached.computeIfAbsent(side + anchor.string(), key -> new ArrayList<>())
                            .add(id);
                    return;
                } else if (anchor != null) {
                    unknown.accept(anchor);
                }
            } catch (Mistake mistake) {
                mistakes.accept(id, mistake);
            }
            free.add(id);
        });
        Map<String, Node> sorted = new LinkedHashMap<>();
        Deque<Visit> stack = new ArrayDeque<>();
        push(stack, free);
        while (!stack.isEmpty()) {
            Visit visit = stack.pop();
            if (visit.expanded()) {
                sorted.put(visit.id(), strip(requireNonNull(entries.get(visit.id()))));
            } else {
                push(stack, attached.getOrDefault(AFTER + visit.id(), List.of()));
                stack.push(new Visit(visit.id(), true));
                push(stack, attached.getOrDefault(BEFORE + visit.id(), List.of()));
            }
        }
        entries.forEach((id, node) -> {
            if (!sorted.containsKey(id)) {
                Node anchor = requireNonNull(node.field(requireNonNull(side(node))));
                mistakes.accept(id, anchor.at().mistake("these \"before\" and \"after\" go round in a circle"));
                sorted.put(id, strip(node));
            }
        });
        return sorted;
    }

    private static @Nullable String side(Node node) {
        if (!node.isObject()) {
            return null;
        }
        Node after = node.field(AFTER);
        if (after != null && node.field(BEFORE) != null) {
            throw after.key().mistake("give either \"before\" or \"after\", not both");
        }
        return after != null ? AFTER : node.field(BEFORE) != null ? BEFORE : null;
    }

    private static void push(Deque<Visit> stack, List<String> ids) {
        for (int i = ids.size() - 1; i >= 0; i--) {
            stack.push(new Visit(ids.get(i), false));
        }
    }

    private static Node strip(Node node) {
        if (!node.isObject() || (node.field(BEFORE) == null && node.field(AFTER) == null)) {
            return node;
        }
        Map<String, Node> members = new LinkedHashMap<>(node.members());
        members.keySet().removeAll(List.of(BEFORE, AFTER));
        return new Node(members, node.at(), node.key());
    }
}
