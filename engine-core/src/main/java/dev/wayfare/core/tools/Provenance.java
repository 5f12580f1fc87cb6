package dev.wayfare.core.tools;

import dev.wayfare.api.Inspector;
import dev.wayfare.core.content.Entries;
import dev.wayfare.core.content.Outline;
import dev.wayfare.core.game.LoadedEngine;
import dev.wayfare.core.json.Node;
import dev.wayfare.core.json.Spelling;
import dev.wayfare.core.json.Spot;
import dev.wayfare.core.mods.Found;
import dev.wayfare.core.mods.Payload;
import dev.wayfare.core.world.Place;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Merges one entry again from the mods' files, to tell which mod set each field. */
final class Provenance {
    private final List<Payload.Part> files;

    Provenance(LoadedEngine engine) {
        Function<Found, Payload> payloads = engine.reread();
        files = engine.playing().stream()
                .flatMap(mod -> payloads.apply(mod).content().stream())
                .toList();
    }

    List<String> ids(String kind) {
        List<Node> written = written(kind);
        return written.stream()
                .flatMap(file -> file.members().keySet().stream())
                .filter(id -> !id.equals("$schema"))
                .distinct()
                .toList();
    }

    private List<Node> written(String kind) {
        List<Node> written = files.stream()
                .filter(file -> file.name().equalsIgnoreCase(kind))
                .map(Payload.Part::node)
                .toList();
        if (written.isEmpty()) {
            Set<String> kinds = files.stream().map(Payload.Part::name).collect(Collectors.toSet());
            throw new IllegalArgumentException("no mod here has content of the kind " + Spelling.quote(kind) + "."
                    + Spelling.suggest(kind, kinds));
        }
        return written;
    }

    Inspector.Merged of(String entry, Outline outline) {
        String kind = entry.split("/", 2)[0].toLowerCase(Locale.ROOT);
        String id = entry.substring(entry.indexOf('/') + 1);
        Map<Spot, List<String>> replaced = new HashMap<>();
        Node merged = written(kind).stream()
                .map(file -> file.members().get(id))
                .filter(Objects::nonNull)
                .map(patch -> Entries.asPatch(kind, patch))
                .reduce((old, patch) -> old.merge(patch, (was, now) -> {
                    List<String> earlier = new ArrayList<>(replaced.getOrDefault(was.at(), List.of()));
                    earlier.add(was.at().mod());
                    replaced.put(now.at(), now.changesList() ? List.of() : List.copyOf(earlier));
                }))
                .orElseThrow(() -> new IllegalArgumentException("no entry of " + kind + " is named "
                        + Spelling.quote(id) + "." + Spelling.suggest(id, ids(kind))));
        List<Inspector.Leaf> leaves = new ArrayList<>();
        visit(
                "",
                merged,
                (path, leaf) -> leaves.add(new Inspector.Leaf(
                        path,
                        leaf.plain(),
                        new Place(kind + "/" + id, leaf.at()).origin(),
                        replaced.getOrDefault(leaf.at(), List.of()))));
        return new Inspector.Merged(
                merged.plain(), leaves, outline.ids.getOrDefault(kind, Set.of()).contains(id));
    }

    private static void visit(String path, Node node, BiConsumer<String, Node> leaves) {
        if (node.isObject() && !node.members().isEmpty()) {
            node.members().forEach((name, member) -> visit(path.isEmpty() ? name : path + "." + name, member, leaves));
        } else {
            leaves.accept(path, node);
        }
    }
}
