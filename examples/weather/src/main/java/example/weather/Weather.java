package example.weather;

import dev.wayfare.api.EventKey;
import dev.wayfare.api.Formula;
import dev.wayfare.api.GamePlugin;
import dev.wayfare.api.Panel;
import dev.wayfare.api.Setup;
import dev.wayfare.api.Slice;
import dev.wayfare.api.Stat;
import dev.wayfare.api.WorldState;
import dev.wayfare.api.WorldView;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.pf4j.Extension;

/** Every few days, new storms gather around the caravan. */
@Extension
public final class Weather implements GamePlugin {
    record Cloud(String storm, double x, double y, double radius) {}

    record Sky(List<Cloud> clouds) {}

    private static final Slice<Sky> SKY = Slice.of("sky", new Sky(List.of()));
    private static final Stat X = Stat.named("pos_x");
    private static final Stat Y = Stat.named("pos_y");
    private static final Stat DAY = Stat.named("day");

    /** An option, from content/options.json. It is read as a stat is. */
    private static final Stat STORMS = Stat.named("storms");

    private List<Storm> kinds;
    private Formula radius;

    @Override
    public void init(Setup setup) {
        List.of(X, Y, DAY, STORMS).forEach(setup::use);
        setup.own(SKY);
        kinds = setup.extensions(Storm.class);
        radius = setup.formula("storm_radius");
        setup.on(EventKey.START, (world, nothing) -> gather(world));
        setup.on("day", (world, event) -> dawn(world));

        // content/values.json uses this in a term on the setting's speed.
        setup.function(
                "in_storm",
                EventKey.Nothing.class,
                Boolean.class,
                (view, none) -> overhead(view).isPresent());

        // The map belongs to another mod. This adds to it, and keeps what others have added.
        setup.amendPanel(
                "map",
                (view, player, old) ->
                        Optional.of(old instanceof Panel.Map map ? map.plus(areas(view), List.of()) : old));
    }

    private void dawn(WorldState world) {
        overhead(world).ifPresent(storm -> storm.strike(world));
        if (world.get(DAY) % 3 == 0) {
            gather(world);
        }
    }

    private void gather(WorldState world) {
        List<Cloud> clouds = new ArrayList<>();
        while (clouds.size() < world.get(STORMS)) {
            clouds.add(new Cloud(
                    world.random().pick(kinds).id(),
                    world.get(X) + world.random().between(-150, 150),
                    world.get(Y) + world.random().between(-100, 100),
                    radius.number(world)));
        }
        world.set(SKY, new Sky(clouds));
    }

    private Optional<Storm> overhead(WorldView view) {
        return view.get(SKY).clouds().stream()
                .filter(cloud -> StrictMath.hypot(cloud.x() - view.get(X), cloud.y() - view.get(Y)) < cloud.radius())
                .findFirst()
                .map(this::kind);
    }

    private List<Panel.Area> areas(WorldView view) {
        return view.get(SKY).clouds().stream()
                .map(cloud -> new Panel.Area(
                        new Panel.Point(cloud.x(), cloud.y()),
                        2 * cloud.radius(),
                        2 * cloud.radius(),
                        true,
                        kind(cloud).colour()))
                .toList();
    }

    /** A save may name a storm whose mod has since been removed. It then blows as the first kind. */
    private Storm kind(Cloud cloud) {
        return kinds.stream()
                .filter(storm -> storm.id().equals(cloud.storm()))
                .findFirst()
                .orElse(kinds.get(0));
    }
}
