package dev.wayfare.plugins.yarn.script;

import static java.util.Objects.requireNonNullElse;

import dev.wayfare.api.Format;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The scripts of all mods so far, as one Yarn project. */
final class Project {
    final Titles titles = new Titles();
    final Types types = new Types();
    final Speakers speakers = new Speakers();
    final Commands commands = new Commands();

    /** Adds one mod's scripts, and writes their content. */
    void add(Format.Reading reading, List<Script> scripts) {
        List<Node> nodes =
                scripts.stream().flatMap(script -> Nodes.parse(script).stream()).toList();
        if (nodes.isEmpty()) {
            return;
        }
        Hints hints = new Hints(reading);
        boolean parsed = isSound(scripts);
        Marks.assign(reading.mod(), nodes);
        List<Node> replaced = titles.add(nodes);
        Scopes scopes = new Scopes(titles);
        types.check(reading, nodes, titles, scopes, hints);
        if (parsed) {
            types.variables.checkImplied(hints);
            checkIds(nodes);
            nodes.forEach(node -> checkHeaders(node, hints));
            nodes.forEach(titles::checkAsked);
        }
        At first = nodes.get(0).title;
        Entries entries = new Entries(this, scopes, first);
        if (isSound(scripts)) {
            speakers.begin(reading);
            commands.begin(nodes);
            Map<String, Object> oldLines = replaced.isEmpty() ? Map.of() : reading.entries("yarn-lines");
            replaced.forEach(old -> entries.remove(
                    old,
                    List.copyOf(titles.named(old.title.text()))
                            .get(titles.named(old.title.text()).size() - 1),
                    oldLines));
            nodes.forEach(node -> Slip.reporting(() -> entries.add(node)));
        } else {
            nodes.forEach(entries::addEmpty);
        }
        writeVariables(reading, first, isSound(scripts));
        entries.writeTo(reading, first);
    }

    private static boolean isSound(List<Script> scripts) {
        return scripts.stream().allMatch(script -> script.errors.isEmpty());
    }

    /** Checks the ids of some nodes' lines against those of every node that stands. */
    private void checkIds(List<Node> nodes) {
        Set<Node> own = new HashSet<>(nodes);
        Map<String, Statement.Line> lines = new HashMap<>();
        titles.all()
                .filter(node -> !own.contains(node))
                .forEach(node -> node.ids.forEach((line, id) -> lines.put(id, line)));
        Set<String> earlier = new HashSet<>(lines.keySet());
        nodes.forEach(node -> node.ids.forEach((line, id) -> lines.put(id, line)));
        for (Node node : nodes) {
            for (Statement.Line line : node.all(Statement.Line.class)) {
                At shadow = line.tag("shadow");
                Statement.Line source = shadow == null ? null : lines.get(shadow.text());
                if (earlier.contains(node.ids.get(line))) {
                    requireNonNullElse(line.tag("line"), line.at())
                            .error("a line of an earlier mod has this id. Give this one another");
                } else if (shadow != null && (source == null || source.tag("shadow") != null)) {
                    shadow.error("no line has the id " + shadow.quoted());
                } else if (source != null
                        && (!source.at().text().equals(line.at().text())
                                || !line.inlays().isEmpty())) {
                    line.at()
                            .error("a shadow line has the very words of its source, and no expression. The source is "
                                    + source.at().quoted());
                }
            }
        }
    }

    /** Editors keep headers of their own, so only what looks like a slip is worth a warning. */
    private static void checkHeaders(Node node, Hints hints) {
        node.headers.forEach((name, value) -> {
            if (!node.isStorylet() && name.matches("cooldown|chance|scene")) {
                value.warn("\"" + name
                        + "\" is for a storylet. Give this node a header \"weight\", \"priority\" or \"on\" too");
            } else if (name.equals("tracking") && !value.text().matches("always|never")) {
                value.warn("\"tracking\" is always or never");
            } else if (!Node.HEADERS.contains(name) && !name.equals("title")) {
                hints.nearest(name, Node.HEADERS)
                        .ifPresent(meant -> value.warn(
                                "the header \"" + name + "\" means nothing here. Did you mean \"" + meant + "\"?"));
            }
        });
    }

    private void writeVariables(Format.Reading reading, At first, boolean sound) {
        Fields stats = new Fields(first);
        Fields values = new Fields(first);
        types.variables.visitNew((variable, type, value, smart) -> Slip.reporting(() -> {
            Format.Place name = variable.at().place();
            if (smart && sound && value != null) {
                if (types.variables.inPlace(variable.name()) == null) {
                    Format.Item formula = new Formulas(types, false).item(value);
                    values.set(variable.name(), new Format.Item(formula.value(), formula.at(), name));
                }
            } else {
                Object start = requireNonNullElse(value == null ? null : types.constant(value), type.blank());
                stats.set(
                        variable.name(),
                        new Fields(variable.at())
                                .set("start", start)
                                .set("hidden", true)
                                .maybe("fraction", start instanceof Double));
            }
        }));
        reading.content("stats", stats.item());
        reading.content("values", values.item());
    }
}
