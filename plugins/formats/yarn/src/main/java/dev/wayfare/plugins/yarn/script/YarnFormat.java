package dev.wayfare.plugins.yarn.script;

import dev.wayfare.api.Format;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.pf4j.Extension;

/** Reads {@code .yarn} files anywhere under {@code content/}. */
@Extension
public final class YarnFormat implements Format {
    private final Project project = new Project();

    @Override
    public Set<String> endings() {
        return Set.of("yarn");
    }

    @Override
    public void read(Reading reading) {
        List<Script> scripts = new ArrayList<>();
        for (Format.File file : reading.files()) {
            if (file.path().startsWith("content/")) {
                file.text().ifPresent(text -> scripts.add(new Script(text, file)));
            } else {
                file.whole()
                        .warning(
                                "this is not read. A script goes into content/, and is translated through: wayfare texts");
            }
        }
        project.add(reading, scripts);
    }

    @Override
    public Map<String, String> tag(String mod, Map<String, String> files) {
        Map<String, Script> scripts = new TreeMap<>();
        files.forEach((path, text) -> scripts.put(path, new Script(text, null)));
        List<Node> nodes = scripts.values().stream()
                .flatMap(script -> Nodes.parse(script).stream())
                .toList();
        Marks.assign(mod, nodes);
        Map<Script, Map<Integer, String>> tags = new HashMap<>();
        nodes.forEach(node -> node.ids.forEach((line, id) -> {
            if (line.tag("line") == null && line.tag("shadow") == null) {
                tags.computeIfAbsent(line.at().script(), unused -> new TreeMap<>())
                        .put(line.end(), " #line:" + id);
            }
        }));
        Map<String, String> changed = new TreeMap<>();
        scripts.forEach((path, script) -> {
            if (!script.errors.isEmpty()) {
                Slip first = script.errors.get(0);
                long line = (script.text.substring(0, first.at.start()) + ".")
                        .lines()
                        .count();
                throw new IllegalArgumentException(path + ":" + line + ": " + first.getMessage());
            } else if (tags.containsKey(script)) {
                changed.put(path, inserted(script.text, tags.get(script)));
            }
        });
        return changed;
    }

    private static String inserted(String text, Map<Integer, String> inOrder) {
        StringBuilder changed = new StringBuilder();
        int from = 0;
        for (Map.Entry<Integer, String> tag : inOrder.entrySet()) {
            changed.append(text, from, tag.getKey()).append(tag.getValue());
            from = tag.getKey();
        }
        return changed.append(text, from, text.length()).toString();
    }
}
