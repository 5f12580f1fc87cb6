package dev.wayfare.plugins.yarn;

import dev.wayfare.api.DialogKey;
import dev.wayfare.api.Setup;
import dev.wayfare.api.Stat;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The nodes of one title, and the page on which they are shown. */
final class Group {
    final Content.Title entry;
    final DialogKey<Place> page;
    final Stat visits;
    final Map<String, Scene> members = new LinkedHashMap<>();
    private final Map<String, Scene.Beat> places = new HashMap<>();

    Group(Content.Title entry, Setup setup, Map<String, Content.Line> lines) {
        this.entry = entry;
        page = DialogKey.of(Content.KIND + "/" + entry.id(), Place.class);
        visits = setup.counter("visits", entry.id());
        entry.nodes().forEach((member, node) -> members.put(member, new Scene(this, member, node, setup, lines)));
        members.values().forEach(scene -> scene.marks.values().forEach(beat -> places.put(beat.at(), beat)));
    }

    /** The step at a {@link Place#at}, or else the one that still has any of its marks. */
    Optional<Scene.Beat> beat(String at) {
        Scene.Beat exact = places.get(at);
        if (exact != null || at.endsWith("/")) {
            return Optional.ofNullable(exact);
        }
        List<String> marks = List.of(at.substring(at.indexOf('/') + 1).split(" "));
        return find(at.substring(0, at.indexOf('/')), marks)
                .flatMap(scene -> marks.stream()
                        .flatMap(mark -> Stream.ofNullable(scene.marks.get(mark)))
                        .findFirst());
    }

    /** The member of that name. One whose {@code when} was edited has a new name, and is known by a mark that it has. */
    Optional<Scene> find(String member, List<String> marks) {
        return Stream.concat(Stream.ofNullable(members.get(member)), members.values().stream())
                .filter(scene -> marks.isEmpty() || marks.stream().anyMatch(scene.marks::containsKey))
                .findFirst();
    }
}
