package dev.wayfare.plugins.yarn;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.wayfare.api.Breakdown;
import dev.wayfare.api.Choice;
import dev.wayfare.api.Data;
import dev.wayfare.api.Dialog;
import dev.wayfare.api.Phrase;
import dev.wayfare.api.Requirement;
import dev.wayfare.api.Speech;
import dev.wayfare.api.Text;
import dev.wayfare.api.WorldState;
import dev.wayfare.api.WorldView;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Builds the page of a conversation that waits, from what was saved and from the scripts as they are now. */
final class Waiting {
    private static final String ON = "next";
    private static final Text CONTINUE = Text.of("engine.next");
    private static final Text SPENT = Text.of("yarn.spent");

    private final Yarn yarn;

    private final Place place;
    private final Scene scene;

    /** Null if the conversation is over. */
    private final Scene.@Nullable Beat beat;

    private final Data names;

    /** Throws an IllegalArgumentException if the script no longer has that place, and the engine then closes the page. */
    Waiting(Yarn yarn, Group group, Place place) {
        this.yarn = yarn;

        this.place = place;
        names = requireNonNullElse(place.names(), Data.EMPTY);
        beat = group.beat(place.at()).orElse(null);
        if (beat == null && !place.at().endsWith("/")) {
            throw new IllegalArgumentException(
                    "the node " + group.entry.id() + " no longer has the place " + place.at());
        }
        scene = beat != null
                ? beat.scene()
                : group.find(place.at().substring(0, place.at().length() - 1), List.of())
                        .orElseThrow();
    }

    Dialog dialog(WorldView view) {
        if (beat == null || place.said() != null || place.returns() != null || place.names() != null) {
            return build(view);
        }
        Dialog dialog = scene.fixed[beat.index()];
        if (dialog == null) {
            dialog = build(view);
            // Games on other threads may do the same, with an equal result.
            scene.fixed[beat.index()] = isFixed(beat, dialog) ? dialog : null;
        }
        return dialog;
    }

    private static boolean isFixed(Scene.Beat beat, Dialog built) {
        return isPlain(built.text())
                && (built.title() == null || isPlain(built.title()))
                && beat.ways().stream()
                        .map(Scene.Way::item)
                        .allMatch(item ->
                                item.when() == null && !item.once() && item.chance() == null && item.hint() == null)
                && built.options().stream()
                        .allMatch(option -> isPlain(option.choice().text()));
    }

    private static boolean isPlain(Text text) {
        return text.arguments().equals(Data.EMPTY);
    }

    private Dialog build(WorldView view) {
        if (!scene.node.intact().holds(view, names)) {
            throw new IllegalArgumentException("a role in " + scene.group.entry.id() + " has no entry");
        }
        List<Dialog.Option> options = new ArrayList<>();
        boolean open = false;
        for (Scene.Way way : beat == null ? List.<Scene.Way>of() : beat.ways()) {
            Text lock = lock(way, view);
            open |= lock == null;
            if (lock == null || !way.item().hide()) {
                options.add(option(way, lock, view));
            }
        }
        if (!open) {
            String id = scene.marks.containsKey(ON) ? "(" + ON + ")" : ON;
            options.add(new Dialog.Option(Choice.of(id, CONTINUE), world -> {
                if (beat != null) {
                    goOn(world, beat.ways().isEmpty() ? beat.index() + 1 : beat.to());
                }
            }));
        }
        Phrase heading = scene.node.heading();
        return new Dialog(
                heading == null ? null : heading.text(view, names),
                scene.node.image(),
                Speech.join(lines(view)),
                options);
    }

    /** Where a line that was said has since been reworded or removed, those that stand there now are shown. */
    private List<Speech> lines(WorldView view) {
        List<Speech> lines = new ArrayList<>(2);
        for (Text words : requireNonNullElse(place.said(), List.<Text>of())) {
            if (yarn.says(words)) {
                lines.add(yarn.speech(words, view, names));
            }
        }
        if (beat != null
                && (place.said() == null || (lines.size() < place.said().size() && beat.lead() > 0))) {
            lines.clear();
            for (int i = beat.index() - beat.lead(); i < beat.index(); i++) {
                lines.add(scene.beats[i].speech(
                        requireNonNull(scene.beats[i].step().text()).text(view, names), view, names));
            }
        }
        return lines;
    }

    private @Nullable Text lock(Scene.Way way, WorldView view) {
        Requirement when = way.item().when();
        return way.isSpent(view) ? SPENT : when == null || when.holds(view, names) ? null : when.whyNot(view, names);
    }

    private Dialog.Option option(Scene.Way way, @Nullable Text lock, WorldView view) {
        Content.Item item = way.item();
        Breakdown odds = item.chance() == null
                ? null
                : item.chance().explain(view, names).clamp(0, 1);
        return new Dialog.Option(
                new Choice(
                        item.mark(),
                        requireNonNull(item.text()).text(view, names),
                        item.hint() == null ? null : item.hint().text(view, names),
                        lock,
                        odds),
                world -> {
                    if (way.line() != null) {
                        world.cite(way.line());
                    }
                    if (item.once()) {
                        world.add(way.picked(), 1);
                    }
                    if (odds != null) {
                        world.set(yarn.succeeded, item.author().acting(world, () -> world.roll(odds)));
                    }
                    goOn(world, item.to());
                });
    }

    private void goOn(WorldState world, int index) {
        new Conversation(yarn, world, place.returns() == null ? List.of() : returns(place.returns()), names)
                .resume(scene, index);
    }

    /** A detour that has been taken out of its script is not returned to. */
    private List<Scene.Beat> returns(List<String> saved) {
        return saved.stream()
                .map(path -> path.split("/", 2))
                .flatMap(parts ->
                        Optional.ofNullable(yarn.groups.get(parts[0])).flatMap(group -> group.beat(parts[1])).stream())
                .toList();
    }
}
