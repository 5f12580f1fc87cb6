package dev.wayfare.core.content;

import dev.wayfare.api.Field;
import java.util.function.BiConsumer;
import dev.wayfare.core.world.Place;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.wayfare.api.Breakdown;
import dev.wayfare.api.Choice;
import dev.wayfare.api.Data;
import dev.wayfare.api.Dialog;
import dev.wayfare.api.Page;
import dev.wayfare.api.Setup;
import dev.wayfare.api.Text;
import dev.wayfare.api.Tone;
import dev.wayfare.api.WorldState;
import dev.wayfare.api.WorldView;
import dev.wayfare.core.formula.Scope;
import dev.wayfare.core.formula.Type;
import dev.wayfare.core.json.Node;
import dev.wayfare.core.world.Rulebook;
import dev.wayfare.core.world.World;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A page, built in layers: a plugin's dialog if there is one, the choices that content words, the plugins'
 * amendments, and last what content says of choices that it did not word. So any mod can change any choice.
 */
final class LinkedPage implements Page, Rulebook.PageBuilder {
    private static final Dialog BLANK = Dialog.saying(Text.verbatim(""));
    private static final PageEntry NO_CONTENT =
            new PageEntry((world, given) -> given, null, null, null, null, Tone.NEUTRAL, Map.of());

    /** A dialog that a plugin builds. */
    record Base(int mod, Class<? extends Record> context, BiFunction<WorldView, Data, Dialog> build) {}

    /** An effect that runs as the mod that added its choice. */
    private record OwnedEffect(int mod, Consumer<WorldState> effect) implements Consumer<WorldState> {
        @Override
        public void accept(WorldState world) {
            World inner = (World) world;
Place page = inner.place;
inner.run(mod);
inner.place = page;
effect.accept(world);
        }
    }

    final Map<String, Type> needs = new HashMap<>();
    final List<Rulebook.Owned<Setup.Amendment>> amendments = new ArrayList<>();

    final List<Rulebook.Owned<BiConsumer<WorldState, String>>> listeners = new ArrayList<>();

@Nullable Base base;

/** See {@link Field#inline}. */
boolean inline;

    private final String id;
    private PageEntry entry = NO_CONTENT;
    private Map<String, Node> written = Map.of();
    private int author = -1;
private @Nullable Place place;

    LinkedPage(String id) {
        this.id = id;
    }

    /** Gives the page its content. {@code author} is the last mod to have changed that. */
    void setContent(PageEntry content, Node node, int lastAuthor, String within) {
place = new Place(within, node.key());
        Node choices = node.field("choices");
        entry = content;
        written = choices == null ? Map.of() : choices.members();
        author = lastAuthor;
    }

    /** The choices that content writes, with those that it removes as nulls. */
    Map<String, Node> written() {
        return written;
    }

    @Override
    public String id() {
        return id;
    }

    @Override
    public List<String> choices() {
    return List.copyOf(entry.choices().keySet());
}

@Override
public void open(WorldState state, Data context) {
    World world = (World) state;
    if (world.tracer != null && place != null && place.entry().equals(Site.entry(Pages.KIND, id))) {
        world.cite(place);
    }
    if (inline && entry.choices().isEmpty() && amendments.isEmpty()) {
        world.nesting.enter(id);
        entry.tell(world, context);
        world.nesting.leave();
    } else {
        world.dialogs.open(id, context, entry);
    }
}

@Override
public void chosen(World world, String choice) {
    for (int i = 0; i < listeners.size(); i++) {
        world.run(listeners.get(i).mod());
        listeners.get(i).code().accept(world, choice);
    }
    world.place = place;
}

@Override
    public boolean accepts(Data context) {
        if (base != null) {
            try {
                context.as(base.context());
                return true;
            } catch (IllegalArgumentException changed) {
                return false;
            }
        }
        return needs.entrySet().stream().allMatch(need -> {
            Object found = Scope.find(context, need.getKey().split("\\.", -1));
            return found != null && Type.of(found.getClass()) == need.getValue();
        });
    }

    @Override
    public Dialog build(World world, Data context) {
        Dialog dialog = BLANK;
        if (base != null) {
            world.mod = base.mod();
            dialog = owned(base.build().apply(world, context), base.mod());
        }
        if (author >= 0) {
            world.mod = author;
            dialog = new Dialog(
                    entry.title() == null ? dialog.title() : entry.title().text(world, context),
                    entry.image() == null ? dialog.image() : entry.image(),
                    entry.text() == null ? dialog.text() : entry.text().text(world, context),
                    withContent(dialog.options(), true, world, context));
        }
        int closer = -1;
        for (Rulebook.Owned<Setup.Amendment> amendment : amendments) {
            world.mod = amendment.mod();
            boolean wasOpen = hasOpenChoice(dialog);
            dialog = owned(amendment.code().apply(world, context, dialog), amendment.mod());
            closer = hasOpenChoice(dialog) ? -1 : wasOpen ? amendment.mod() : closer;
        }
        if (author >= 0 && (base != null || !amendments.isEmpty())) {
            world.mod = author;
            List<Dialog.Option> options = withContent(dialog.options(), false, world, context);
            dialog = arranged(new Dialog(dialog.title(), dialog.image(), dialog.text(), options));
        }
        if (!hasOpenChoice(dialog)) {
            world.mod = closer >= 0 ? closer : lastToClose(world, context);
        }
        return dialog;
    }

    /** The last mod whose content removes, hides or locks a choice just now, or else the one that made the page. */
    private int lastToClose(World world, Data context) {
        List<Node> closing = new ArrayList<>();
        written.forEach((id, node) -> {
            PageEntry.Option choice = entry.choices().get(id);
            if (choice == null) {
                closing.add(node);
            } else if (!choice.when().holds(world, context)) {
                closing.add(requireNonNull(node.field("when")));
            } else if (!choice.requires().holds(world, context)) {
                closing.add(requireNonNull(node.field("requires")));
            }
        });
        return closing.stream()
                .mapToInt(node -> world.rules.rank(node.at().mod()))
                .max()
                .orElse(base != null ? base.mod() : author);
    }

    private List<Dialog.Option> withContent(List<Dialog.Option> given, boolean worded, World world, Data context) {
        List<Dialog.Option> options = new ArrayList<>(given);
        for (PageEntry.Option content : entry.choices().values()) {
            if ((content.text() != null) != worded) {
                continue;
            }
            int at = indexOf(options, content.id());
            if (!content.when().holds(world, context)) {
                options.removeIf(option -> option.choice().id().equals(content.id()));
            } else if (at >= 0) {
                options.set(at, extend(options.get(at), content, world, context));
            } else if (worded) {
                Dialog.Option fresh = new Dialog.Option(Choice.of(content.id(), BLANK.text()), unused -> {});
                options.add(extend(fresh, content, world, context));
            }
        }
        return options;
    }

    private Dialog.Option extend(Dialog.Option option, PageEntry.Option content, World world, Data context) {
        Choice old = option.choice();
        Text lock = old.lock();
        if (!content.requires().holds(world, context)) {
            lock = content.locked() == null
                    ? content.requires().whyNot(world, context)
                    : content.locked().text(world, context);
        }
        Breakdown odds = content.chance() == null
                ? null
                : content.chance().explain(world, context).clamp(0, 1);
        Choice choice = new Choice(
                old.id(),
                content.text() == null ? old.text() : content.text().text(world, context),
                content.hint() == null ? old.hint() : content.hint().text(world, context),
                lock,
                odds == null ? old.odds() : odds);
        return new Dialog.Option(choice, new OwnedEffect(author, state -> {
            option.effect().accept(state);
            content.take((World) state, context, odds);
        }));
    }

    /** Applies the nulls, and the before and after, that name choices which only exist once the page is built. */
    private Dialog arranged(Dialog dialog) {
        List<Dialog.Option> options = new ArrayList<>(dialog.options());
        Map<String, String> lastAfter = new HashMap<>();
        written.forEach((choice, node) -> {
            int at = indexOf(options, choice);
            if (at >= 0 && node.value() == null) {
                options.remove(at);
            } else if (at >= 0) {
                Node before = node.field(Ordering.BEFORE);
                Node anchor = before != null ? before : node.field(Ordering.AFTER);
                if (anchor != null && indexOf(options, anchor.string()) >= 0) {
                    Dialog.Option moved = options.remove(at);
                    String beside = before != null ? null : lastAfter.put(anchor.string(), choice);
                    options.add(
                            indexOf(options, requireNonNullElse(beside, anchor.string())) + (before != null ? 0 : 1),
                            moved);
                }
            }
        });
        return new Dialog(dialog.title(), dialog.image(), dialog.text(), options);
    }

    private static Dialog owned(Dialog dialog, int mod) {
        List<Dialog.Option> options = new ArrayList<>(dialog.options());
        options.replaceAll(option -> option.effect() instanceof OwnedEffect
                ? option
                : new Dialog.Option(option.choice(), new OwnedEffect(mod, option.effect())));
        return new Dialog(dialog.title(), dialog.image(), dialog.text(), options);
    }

    private static boolean hasOpenChoice(Dialog dialog) {
        for (Dialog.Option option : dialog.options()) {
            if (option.choice().open()) {
                return true;
            }
        }
        return false;
    }

    private static int indexOf(List<Dialog.Option> options, String choice) {
        for (int i = 0; i < options.size(); i++) {
            if (options.get(i).choice().id().equals(choice)) {
                return i;
            }
        }
        return -1;
    }
}
