package dev.wayfare.core.tools;

import dev.wayfare.api.Format;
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
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Merges entries again from the mods' files, to write them out or to tell which mod set each field. */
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

    /** See {@link Inspector#content}. An entry that no mod patches keeps the short forms that it is written in. */
    Map<String, @Nullable Object> content(String kind, Outline outline, Set<String> texts) {
        Map<String, Node> merged = new LinkedHashMap<>();
        written(kind)
                .forEach(file -> file.members()
                        .forEach((id, node) -> merged.merge(
                                id,
                                node,
                                (old, patch) -> Entries.asPatch(kind, old)
                                        .merge(Entries.asPatch(kind, patch), (was, now) -> {}))));
        merged.remove("$schema");
        Map<String, @Nullable Object> entries = new LinkedHashMap<>();
        merged.forEach((id, node) -> {
            // Nothing has read a dormant entry, so any list in it may be one of wordings.
            boolean dormant = !outline.ids.getOrDefault(kind, Set.of()).contains(id);
            BiPredicate<String, Node> isText = (key, part) ->
                    texts.contains(key) || part.at().textKey() != null || (dormant && part.value() instanceof List);
            entries.put(id, export(kind + "." + id, node, false, isText));
        });
        return entries;
    }

    private static @Nullable Object export(String key, Node node, boolean inText, BiPredicate<String, Node> isText) {
        boolean text = inText || isText.test(key, node);
        if (node.isObject()) {
            Map<String, @Nullable Object> members = new LinkedHashMap<>();
            node.members()
                    .forEach((name, member) ->
                            members.put(name, export(key + "." + name, member, text && node.changesList(), isText)));
            return members;
        } else if (node.value() instanceof List) {
            List<@Nullable Object> items = new ArrayList<>();
            node.items().forEach(item -> items.add(export(key + "." + items.size(), item, text, isText)));
            return items;
        } else if (text && (node.value() instanceof String || node.untyped() != null)) {
            return new Format.Keyed(Objects.requireNonNullElse(node.at().textKey(), key), node.string());
        }
        return node.untyped() == null || node.value() instanceof String
                ? node.value()
                : new Format.Untyped(
                        node.string(),
                        Objects.requireNonNull(node.value()),
                        List.of(),
                        node.untyped().doubt());
    }

    private static void visit(String path, Node node, BiConsumer<String, Node> leaves) {
        if (node.isObject() && !node.members().isEmpty()) {
            node.members().forEach((name, member) -> visit(path.isEmpty() ? name : path + "." + name, member, leaves));
        } else {
            leaves.accept(path, node);
        }
    }
}
