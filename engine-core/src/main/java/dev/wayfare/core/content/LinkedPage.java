package dev.wayfare.core.content;

import static java.util.Objects.requireNonNull;

import dev.wayfare.api.Data;
import dev.wayfare.api.Dialog;
import dev.wayfare.api.Field;
import dev.wayfare.api.Page;
import dev.wayfare.api.Setup;
import dev.wayfare.api.Tone;
import dev.wayfare.api.WorldState;
import dev.wayfare.api.WorldView;
import dev.wayfare.core.formula.Scope;
import dev.wayfare.core.formula.Type;
import dev.wayfare.core.json.Node;
import dev.wayfare.core.world.Place;
import dev.wayfare.core.world.Rulebook;
import dev.wayfare.core.world.Shown;
import dev.wayfare.core.world.World;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/** A page: what content writes under its id, and whatever plugins build or change there. */
final class LinkedPage implements Page, Rulebook.PageBuilder {
    private static final PageEntry NO_CONTENT = new PageEntry(
            List.of(), (world, given) -> given, null, null, null, null, null, Tone.NEUTRAL, Map.of(), null);

    /** A dialog that a plugin builds. */
    record Base(int mod, Class<? extends Record> context, BiFunction<WorldView, Data, Dialog> build) {}

    final Map<String, Type> needs = new HashMap<>();
    final List<Rulebook.Owned<Setup.Amendment>> amendments = new ArrayList<>();
    final List<Rulebook.Owned<BiConsumer<WorldState, String>>> listeners = new ArrayList<>();

    final List<Rulebook.Owned<BiPredicate<WorldState, Data>>> guards = new ArrayList<>();

    final Tallies tallies;

    @Nullable
    Base base;

    /** See {@link Field#inline}. */
    boolean inline;

    PageEntry entry = NO_CONTENT;

    /** The choices that content writes, with those that it removes as nulls. */
    Map<String, Node> written = Map.of();

    /** The last mod to have changed its content, or -1 if it has none. */
    int author = -1;

    @Nullable
    Place place;

    /** Whether content removes or places any choice. */
    boolean rearranges;

    private final String id;
    private boolean onlyLogged;
    private boolean guarded;
    private boolean layered;

    /** Set if it looks the same whenever it is open. */
    private @Nullable Shown fixed;

    LinkedPage(String id) {
        this.id = id;
        tallies = new Tallies(id);
    }

    void setContent(PageEntry content, Node node, int lastAuthor, String within) {
        Node choices = node.field("choices");
        entry = content;
        written = choices == null ? Map.of() : choices.members();
        author = lastAuthor;
        place = new Place(within, node.key());
    }

    /** Builds it once and for all, if that can be done. Call it once everything is linked. */
    void seal() {
        rearranges = written.values().stream()
                .anyMatch(choice -> !choice.isObject()
                        || choice.field(Ordering.BEFORE) != null
                        || choice.field(Ordering.AFTER) != null);
        guarded = !guards.isEmpty() || !entry.unless().isEmpty();
        onlyLogged = inline && entry.choices().isEmpty() && amendments.isEmpty();
        layered = !isAllContent() || entry.isLayered();
        if (!layered && !entry.choices().isEmpty()) {
            fixed = entry.fixed(this::taker);
        }
    }

    @Override
    public boolean isAllContent() {
        return base == null && amendments.isEmpty();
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
        tryOpen(state, context);
    }

    @Override
    public boolean tryOpen(WorldState state, Data context) {
        World world = (World) state;
        if (guarded && isStopped(world, context)) {
            return false;
        }
        if (world.tracer != null && place != null && place.entry().equals(Site.entry(Pages.KIND, id))) {
            world.cite(place);
        }
        tallies.opened(world);
        if (onlyLogged) {
            world.nesting.enter(id);
            entry.tell(world, context);
            world.nesting.leave();
        } else {
            world.dialogs.open(id, context, entry);
        }
        return true;
    }

    private boolean isStopped(World world, Data context) {
        boolean stopped = entry.unless().stream().anyMatch(unless -> unless.holds(world, context));
        int opener = world.mod;
        world.nesting.enter(id);
        for (int i = 0; i < guards.size() && !stopped; i++) {
            world.run(guards.get(i).mod());
            stopped = !guards.get(i).code().test(world, context);
        }
        world.nesting.leave();
        world.run(opener);
        return stopped;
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
        return needs.entrySet().stream()
                .allMatch(need ->
                        need.getValue().admits(Scope.find(context, need.getKey().split("\\.", -1))));
    }

    @Override
    public Map<String, String> entries() {
        return Type.collections(needs);
    }

    @Override
    public Shown build(World world, Data context) {
        if (fixed != null) {
            return fixed;
        } else if (layered) {
            return new Layers(this, world, context).build();
        }
        world.mod = author;
        Shown shown = entry.show(world, context, this::taker);
        if (!shown.hasOpenChoice()) {
            world.mod = lastToClose(world, context);
        }
        return shown;
    }

    private Shown.Taker taker(List<PageEntry.Option> offered) {
        return (world, context, index, choice) -> {
            announce(world, choice.id());
            handOver(world, author);
            offered.get(index).take(world, context, choice.odds());
        };
    }

    /** Tells the listeners which choice is about to be taken. */
    void announce(World world, String choice) {
        tallies.taken(world, choice);
        for (int i = 0; i < listeners.size(); i++) {
            world.run(listeners.get(i).mod());
            listeners.get(i).code().accept(world, choice);
        }
    }

    /** Lets a mod run on behalf of this page. */
    void handOver(World world, int mod) {
        world.run(mod);
        if (world.tracer != null && mod == (base == null ? author : base.mod())) {
            world.place = place;
        }
    }

    /** The last mod whose content removes, hides or locks a choice just now, or else the one that made the page. */
    int lastToClose(World world, Data context) {
        List<Node> closing = new ArrayList<>();
        written.forEach((name, node) -> {
            PageEntry.Option choice = entry.choices().get(name);
            if (choice == null) {
                closing.add(node);
            } else if (choice.each() != null) {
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
}
