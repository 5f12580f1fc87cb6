package dev.wayfare.plugins.yarn.script;

import static java.util.Objects.requireNonNull;

import dev.wayfare.api.Format;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes one mod's nodes as entries: each as one of {@code yarn}, its lines as {@code yarn-lines}, and some as storylets. */
final class Entries {
    private final Project project;
    private final Scopes scopes;
    private final Map<String, Fields> titles = new LinkedHashMap<>();
    private final Map<String, Fields> members = new HashMap<>();
    private final Fields lines;
    private final Fields storylets;

    Entries(Project project, Scopes scopes, At first) {
        this.project = project;
        this.scopes = scopes;
        lines = new Fields(first);
        storylets = new Fields(first);
    }

    /** Removes an earlier mod's node. Whatever takes its place is written afterwards. */
    void remove(Node old, Node instead, Map<String, Object> oldLines) {
        Format.Item nothing = new Format.Item(null, instead.title.place());
        membersOf(instead).set(old.member, nothing);
        old.ids.values().stream().filter(oldLines::containsKey).forEach(id -> lines.set(id, nothing));
        if (old.isStorylet()) {
            storylets.set(project.titles.storylet(old), nothing);
        }
    }

    private Fields membersOf(Node node) {
        return members.computeIfAbsent(node.title.text(), title -> {
            Fields all = new Fields(node.title);
            titles.put(title, new Fields(node.title).set("nodes", all));
            return all;
        });
    }

    /** Writes only that there is such a node, so that what starts it is not blamed for a mistake in the scripts. */
    void addEmpty(Node node) {
        membersOf(node);
    }

    void add(Node node) {
        Scopes.Scope scope = scopes.of(node);
        Steps steps = new Steps(node, scope.roles(), project);
        Formulas formulas = new Formulas(project.types, true);
        At heading = node.headers.get("heading");
        At tracking = node.headers.get("tracking");
        Fields written = new Fields(node.title)
                .set("steps", steps.write())
                .maybe("speakers", steps.speakers)
                .maybe(
                        "keeps",
                        scopes.kept(node).stream()
                                .map(name -> new Format.Item(name, node.title.place()))
                                .toList())
                .maybe("on", word(scope.event()))
                .maybe("given", roles(scope.given(), node))
                .maybe("cast", roles(scope.cast(), node))
                .maybe(
                        "roles",
                        scope.roles().stream()
                                .map(name -> new Format.Item(name, node.title.place()))
                                .toList())
                .maybe(
                        "intact",
                        scope.roles().isEmpty()
                                ? null
                                : scope.roles().stream()
                                        .map(role -> role + ".id != ''")
                                        .collect(Collectors.joining(" && ")))
                .maybe("when", when(node, formulas))
                .maybe("do", formulas.draws)
                .maybe("once", node.isOnce())
                .set(
                        "complexity",
                        node.whens.stream()
                                .mapToInt(Statement.Guard::complexity)
                                .sum())
                .maybe("untracked", tracking != null && tracking.text().equals("never"))
                .maybe("subtitled", node.headers.containsKey("subtitle") && !node.member.isEmpty())
                .maybe("heading", heading == null ? null : heading(node, heading))
                .maybe("image", word(node.headers.get("image")));
        membersOf(node).set(node.member, written.whole());
        steps.lines.forEach(line -> lines.set(requireNonNull(node.ids.get(line)), new Fields(line.at())));
        if (node.isStorylet()) {
            storylets.set(project.titles.storylet(node), storylet(node).whole());
        }
    }

    private static Format.Item heading(Node node, At heading) {
        Traced text = new Traced();
        int depth = 0;
        for (int at = heading.start(); at < heading.end(); at++) {
            char next = heading.script().text.charAt(at);
            depth += next == '{' ? 1 : next == '}' ? -1 : 0;
            if (next != '$' || depth == 0) {
                text.add(next, at, at + 1);
            }
        }
        return text.keyed("heading:" + node.title.text() + (node.member.isEmpty() ? "" : "." + node.member), heading);
    }

    private Fields storylet(Node node) {
        At at = node.title;
        String start = "yarn_start(" + Formulas.literal(at.text() + "/" + node.member) + ")";
        Fields storylet = new Fields(at)
                .maybe("on", word(node.headers.get("on")))
                .maybe("scene", word(node.headers.get("scene")))
                .maybe("when", when(node, new Formulas(project.types, false)))
                .maybe("once", node.isOnce())
                .maybe("cast", roles(node.cast, node))
                .set("do", start);
        for (String header : List.of("weight", "priority", "chance", "cooldown")) {
            At written = node.headers.get(header);
            if (written != null) {
                storylet.set(
                        header,
                        written.text().matches("-?\\d{1,15}(\\.\\d+)?")
                                ? new Format.Item(Double.valueOf(written.text()), written.place())
                                : new Traced().copy(written).item(written));
            }
        }
        return storylet;
    }

    private static Format.@Nullable Item when(Node node, Formulas formulas) {
        return node.whens.stream()
                .flatMap(guard -> Stream.ofNullable(guard.test()))
                .reduce((a, b) -> new Expression.Binary("&&", a, b, a.at().to(b.at())))
                .map(formulas::item)
                .orElse(null);
    }

    private static Fields roles(Map<String, At> roles, Node node) {
        Fields cast = new Fields(node.title);
        roles.forEach((role, range) -> cast.set(role, new Traced().copy(range).item(range)));
        return cast;
    }

    private static Format.@Nullable Item word(@Nullable At header) {
        return header == null ? null : Fields.word(header);
    }

    void writeTo(Format.Reading reading, At first) {
        Fields all = new Fields(first);
        titles.forEach(all::set);
        reading.content("yarn", all.item());
        reading.content("yarn-lines", lines.item());
        if (!storylets.isEmpty()) {
            reading.content("storylets", storylets.item());
        }
    }
}
