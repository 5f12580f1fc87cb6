package dev.wayfare.core.content;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.wayfare.api.Ask;
import dev.wayfare.api.Choice;
import dev.wayfare.api.Data;
import dev.wayfare.api.Dialog;
import dev.wayfare.api.Setup;
import dev.wayfare.api.Speaker;
import dev.wayfare.api.Speech;
import dev.wayfare.api.Text;
import dev.wayfare.api.WorldState;
import dev.wayfare.core.formula.Range;
import dev.wayfare.core.json.Node;
import dev.wayfare.core.world.Rulebook;
import dev.wayfare.core.world.Shown;
import dev.wayfare.core.world.World;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Builds a page that plugins have a part in: a plugin's dialog if there is one, the choices that content words, the
 * plugins' amendments, and last what content says of choices that it did not word. So any mod can change any choice.
 */
final class Layers {
    private static final Dialog BLANK = Dialog.saying(Text.verbatim(""));

    /** An effect that runs as the mod that added its choice. */
    private record OwnedEffect(LinkedPage page, int mod, Consumer<WorldState> effect) implements Consumer<WorldState> {
        @Override
        public void accept(WorldState world) {
            page.handOver((World) world, mod);
            effect.accept(world);
        }
    }

    private final LinkedPage page;
    private final World world;
    private final Data context;
    private final List<Dialog.Option> options = new ArrayList<>();
    private final Map<String, Ask> asks = new HashMap<>();

    /** For each choice that is offered for one entry, the id that it is written under. */
    private final Map<String, String> repeated = new HashMap<>();

    private @Nullable Speaker speaker;
    private @Nullable Text title;
    private @Nullable String image;
    private Text text = BLANK.text();

    Layers(LinkedPage page, World world, Data context) {
        this.page = page;
        this.world = world;
        this.context = context;
    }

    Shown build() {
        if (page.base != null) {
            world.mod = page.base.mod();
            adopt(page.base.build().apply(world, context), page.base.mod());
        }
        if (page.author >= 0) {
            PageEntry entry = page.entry;
            world.mod = page.author;
            title = entry.title() == null ? title : entry.title().text(world, context);
            image = entry.image() == null ? image : Picture.path(entry.image(), world, context);
            speaker = entry.speaker() == null ? null : entry.speaker().speaker(world, context);
            text = entry.text() == null ? text : entry.text().text(world, context);
            addContent(true);
        }
        int closer = amend();
        if (page.author >= 0) {
            world.mod = page.author;
            addContent(false);
            arrange();
        }
        if (!hasOpenChoice()) {
            world.mod = closer >= 0 ? closer : page.lastToClose(world, context);
        }
        if (speaker == null && page.base != null) {
            findSpeaker();
        }
        Choice[] choices = new Choice[options.size()];
        Arrays.setAll(choices, i -> options.get(i).choice());
        if (!asks.isEmpty()) {
            asks.keySet().retainAll(Arrays.stream(choices).map(Choice::id).collect(Collectors.toSet()));
        }
        return new Shown(
                title == null && speaker != null ? speaker.name() : title,
                image,
                text,
                List.of(choices),
                (taking, unused, index, choice) -> {
                    String written = repeated.get(choice.id());
                    if (written != null) {
                        page.tallies.taken(taking, choice.id());
                    }
                    page.announce(taking, requireNonNullElse(written, choice.id()));
                    options.get(index).effect().accept(taking);
                },
                speaker,
                asks.isEmpty() ? Map.of() : Map.copyOf(asks));
    }

    /** Makes the one who says every line the speaker of the page. */
    private void findSpeaker() {
        List<Speech> lines = Speech.in(text);
        Speaker first = lines.isEmpty() ? null : lines.get(0).speaker();
        if (first != null && lines.stream().allMatch(line -> first.equals(line.speaker()))) {
            speaker = first;
            text = Speech.join(
                    lines.stream().map(line -> new Speech(null, line.words())).toList());
        }
    }

    /** Returns the mod that left no choice open, or -1. */
    private int amend() {
        int closer = -1;
        for (Rulebook.Owned<Setup.Amendment> amendment : page.amendments) {
            world.mod = amendment.mod();
            boolean wasOpen = hasOpenChoice();
            adopt(amendment.code().apply(world, context, new Dialog(title, image, text, options)), amendment.mod());
            closer = hasOpenChoice() ? -1 : wasOpen ? amendment.mod() : closer;
        }
        return closer;
    }

    private void adopt(Dialog dialog, int mod) {
        title = dialog.title();
        image = dialog.image();
        text = dialog.text();
        options.clear();
        for (int i = 0; i < dialog.options().size(); i++) {
            Dialog.Option option = dialog.options().get(i);
            options.add(
                    option.effect() instanceof OwnedEffect
                            ? option
                            : new Dialog.Option(option.choice(), new OwnedEffect(page, mod, option.effect())));
        }
    }

    private void addContent(boolean worded) {
        for (PageEntry.Option content : page.entry.choices().values()) {
            if ((content.text() != null) != worded) {
                continue;
            }
            if (content.each() != null) {
                repeat(content, requireNonNull(content.each().range()));
                continue;
            }
            int at = indexOf(content.id());
            if (!isOffered(content, content.id(), context)) {
                options.removeIf(option -> option.choice().id().equals(content.id()));
            } else if (at >= 0) {
                options.set(at, extend(options.get(at), content, context));
            } else if (worded) {
                options.add(extend(blank(content.id()), content, context));
            }
        }
    }

    private void repeat(PageEntry.Option content, Range range) {
        range.visit(world, context, (entry, names) -> {
            String id = content.id() + "/" + entry;
            if (isOffered(content, id, names)) {
                repeated.put(id, content.id());
                options.add(extend(blank(id), content, names));
            }
            return true;
        });
    }

    private boolean isOffered(PageEntry.Option content, String id, Data names) {
        return !(content.once() && page.tallies.wasTaken(world, id))
                && content.when().holds(world, names);
    }

    private static Dialog.Option blank(String id) {
        return new Dialog.Option(Choice.of(id, BLANK.text()), unused -> {});
    }

    private Dialog.Option extend(Dialog.Option option, PageEntry.Option content, Data names) {
        Choice choice = content.show(world, names, option.choice());
        Optional<Ask> ask = content.ask() == null || !choice.open()
                ? Optional.empty()
                : content.ask().ask(world, names);
        ask.ifPresent(asked -> asks.put(choice.id(), asked));
        boolean unanswerable = content.ask() != null && choice.open() && ask.isEmpty();
        return new Dialog.Option(
                unanswerable
                        ? choice.locked(
                                content.locked() == null
                                        ? Text.of("engine.locked")
                                        : content.locked().text(world, names))
                        : choice,
                new OwnedEffect(page, page.author, state -> {
                    World taking = (World) state;
                    option.effect().accept(state);
                    content.take(
                            taking,
                            ask.isEmpty() ? names : names.with(Asking.ANSWER, requireNonNull(taking.dialogs.typed)),
                            choice.odds());
                }));
    }

    /** Applies the nulls, and the before and after, that name choices which only exist once the page is built. */
    private void arrange() {
        if (!page.rearranges) {
            return;
        }
        Map<String, String> lastAfter = new HashMap<>();
        page.written.forEach((choice, node) -> {
            int at = indexOf(choice);
            if (at >= 0 && node.value() == null) {
                options.remove(at);
            } else if (at >= 0) {
                Node before = node.field(Ordering.BEFORE);
                Node anchor = before != null ? before : node.field(Ordering.AFTER);
                if (anchor != null && indexOf(anchor.string()) >= 0) {
                    Dialog.Option moved = options.remove(at);
                    String beside = before != null ? null : lastAfter.put(anchor.string(), choice);
                    options.add(indexOf(requireNonNullElse(beside, anchor.string())) + (before != null ? 0 : 1), moved);
                }
            }
        });
    }

    private boolean hasOpenChoice() {
        for (Dialog.Option option : options) {
            if (option.choice().open()) {
                return true;
            }
        }
        return false;
    }

    private int indexOf(String choice) {
        for (int i = 0; i < options.size(); i++) {
            if (options.get(i).choice().id().equals(choice)) {
                return i;
            }
        }
        return -1;
    }
}
