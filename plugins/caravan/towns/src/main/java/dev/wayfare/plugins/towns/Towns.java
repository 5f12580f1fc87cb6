package dev.wayfare.plugins.towns;

import static java.util.Objects.requireNonNull;

import dev.wayfare.api.Action;
import dev.wayfare.api.Choice;
import dev.wayfare.api.Data;
import dev.wayfare.api.Dialog;
import dev.wayfare.api.DialogKey;
import dev.wayfare.api.EventKey;
import dev.wayfare.api.Field;
import dev.wayfare.api.GamePlugin;
import dev.wayfare.api.Input;
import dev.wayfare.api.Panel;
import dev.wayfare.api.Phrase;
import dev.wayfare.api.Setup;
import dev.wayfare.api.Slice;
import dev.wayfare.api.Stat;
import dev.wayfare.api.Text;
import dev.wayfare.api.WorldState;
import dev.wayfare.api.WorldView;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.pf4j.Extension;

/** Offers travel to each entry of {@code towns.json}, opens the page {@code town} on arrival, and draws the map. */
@Extension
public final class Towns implements GamePlugin {
    record Rules(
            @Field(fallback = "896") double width,
            @Field(fallback = "512") double height,
            @Field(refers = Field.ASSETS) @Nullable String image,
            @Field(refers = Field.ASSETS) @Nullable String traveller,
            @Field(refers = "towns") @Nullable String start,
            @Field(given = Leg.class) @Nullable Phrase hint) {
        Rules {
            if (width <= 0 || height <= 0) {
                throw new IllegalArgumentException("the map's \"width\" and \"height\" must be above 0");
            }
        }
    }

    record Town(
            String id,
            double x,
            double y,
            Phrase name,
            @Nullable Phrase text,
            @Field(refers = Field.ASSETS) @Nullable String image,
            @Field(refers = Field.ASSETS) @Nullable String icon) {}

    /** What the page {@code town} can name, as {@code town.id} and so on. */
    record Visit(Here town) {}

    record Here(String id, Text name, Text text) {}

    /** What the hint beside a destination can name. */
    record Leg(Road road) {}

    record Road(String town, double length) {}

    record Stop(String town) {}

    private static final String TRAVEL = "travel";
    private static final DialogKey<Visit> VISIT = DialogKey.of("town", Visit.class);
    private static final EventKey<Stop> DEPART = EventKey.of("depart", Stop.class);
    private static final Slice<Stop> LAST = Slice.of("last", new Stop(""));

    private Rules rules;
    private Map<String, Town> towns;
    private List<Town> byId;
    private Stat x;
    private Stat y;
    private Stat targetX;
    private Stat targetY;
    private Stat onRoad;

    @Override
    public void init(Setup setup) {
        x = setup.use(Stat.named("pos_x"));
        y = setup.use(Stat.named("pos_y"));
        targetX = setup.use(Stat.named("target_x"));
        targetY = setup.use(Stat.named("target_y"));
        onRoad = setup.use(Stat.named("on_road"));
        towns = setup.content("towns", Town.class);
        byId = List.copyOf(new TreeMap<>(towns).values());
        setup.own(LAST);
        setup.emits(DEPART);
        setup.on(EventKey.START, (world, nothing) -> start(world));
        setup.on("arrive", (world, event) -> arrive(world));
        setup.action(TRAVEL, (view, player) -> offer(view), this::depart);
        setup.dialog(
                VISIT,
                (view, visit) -> Dialog.saying(visit.town().text())
                        .titled(visit.town().name())
                        .picturing(town(visit.town().id()).image()));
        setup.firing(Town.class, Towns::visit);
        setup.panel("map", view -> Optional.of(map(view)));
        if (setup.isFree("kinds/marks")) {
            setup.content("marks", Mark.class)
                    .values()
                    .forEach(mark -> setup.amendPanel(
                            "map",
                            (view, player, old) ->
                                    Optional.of(old instanceof Panel.Map map ? mark.addTo(map, view) : old)));
        }
        rules = setup.rules(Rules.class);
    }

    private void start(WorldState world) {
        if (!towns.isEmpty()) {
            Town home = rules.start() == null ? towns.values().iterator().next() : town(rules.start());
            world.set(x, home.x());
            world.set(y, home.y());
            aim(world, home);
            world.set(LAST, new Stop(home.id()));
        }
    }

    private Optional<Action> offer(WorldView view) {
        List<Choice> choices = new ArrayList<>();
        for (Town town : byId) {
            Text lock = standsIn(view, town) ? Text.of("towns.here") : null;
            choices.add(new Choice(town.id(), town.name().text(view), hint(view, town), lock, null));
        }
        Text label = Text.of("towns.travel");
        return choices.isEmpty()
                ? Optional.empty()
                : Optional.of(Action.of(label, new Action.OneOf("town", Text.of("towns.town"), choices)));
    }

    private @Nullable Text hint(WorldView view, Town town) {
        double dx = town.x() - view.get(x);
        double dy = town.y() - view.get(y);
        return rules.hint() == null || standsIn(view, town)
                ? null
                : rules.hint().text(view, Data.of(new Leg(new Road(town.id(), Math.sqrt(dx * dx + dy * dy)))));
    }

    private void depart(WorldState world, Input.Act input) {
        Stop stop = input.arguments().as(Stop.class);
        aim(world, town(stop.town()));
        world.set(onRoad, true);
        world.emit(DEPART, stop);
    }

    private void arrive(WorldState world) {
        byId.stream()
                .filter(town -> isTarget(world, town))
                .findFirst()
                .filter(town -> !town.id().equals(world.get(LAST).town()))
                .ifPresent(town -> visit(world, town));
    }

    private static void visit(WorldState world, Town town) {
        world.cite(town);
        world.set(LAST, new Stop(town.id()));
        Text name = town.name().text(world);
        Text text = town.text() == null
                ? Text.of("towns.reached", "town", name)
                : town.text().text(world);
        world.open(VISIT, new Visit(new Here(town.id(), name, text)));
    }

    private Panel map(WorldView view) {
        List<Panel.Place> places = byId.stream()
                .map(town -> new Panel.Place(
                        town.id(),
                        town.name().text(view),
                        hint(view, town),
                        town.icon(),
                        new Panel.Point(town.x(), town.y()),
                        standsIn(view, town) ? null : new Input.Act(TRAVEL, Data.of(new Stop(town.id())), 1)))
                .toList();
        Panel.Point target = view.is(onRoad) ? new Panel.Point(view.get(targetX), view.get(targetY)) : null;
        Panel.Traveller player =
                new Panel.Traveller("player", rules.traveller(), new Panel.Point(view.get(x), view.get(y)), target);
        return new Panel.Map(rules.width(), rules.height(), rules.image(), List.of(), places, List.of(player));
    }

    private void aim(WorldState world, Town town) {
        world.set(targetX, town.x());
        world.set(targetY, town.y());
    }

    private boolean standsIn(WorldView view, Town town) {
        return !view.is(onRoad) && isTarget(view, town);
    }

    private boolean isTarget(WorldView view, Town town) {
        return view.get(targetX) == town.x() && view.get(targetY) == town.y();
    }

    private Town town(String id) {
        return requireNonNull(towns.get(id), id);
    }
}
