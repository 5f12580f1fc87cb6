package dev.wayfare.plugins.movement;

import dev.wayfare.api.Data;
import dev.wayfare.api.Effect;
import dev.wayfare.api.EventKey;
import dev.wayfare.api.Field;
import dev.wayfare.api.Formula;
import dev.wayfare.api.GamePlugin;
import dev.wayfare.api.Setup;
import dev.wayfare.api.Slice;
import dev.wayfare.api.Stat;
import dev.wayfare.api.WorldState;
import org.pf4j.Extension;

/** Moves straight at the target while {@code on_road} is set, counts the days, and holds the game while it is not. */
@Extension
public final class Movement implements GamePlugin {
    record Rules(
            @Field(fallback = "50") Formula speed,
            @Field(fallback = "100") Formula ticksPerDay,
            @Field(fallback = "10") Formula reach,
            Effect upkeep) {}

    /** The name that whoever set the target gave it. It is empty for a target set through the stats alone. */
    record Stop(String town) {}

    record Heading(String town, double x, double y) {}

    private static final EventKey<EventKey.Nothing> DAY = EventKey.of("day");
    private static final EventKey<Stop> DEPART = EventKey.of("depart", Stop.class);
    private static final EventKey<Stop> ARRIVE = EventKey.of("arrive", Stop.class);
    private static final Slice<Heading> HEADING = Slice.of("heading", new Heading("", 0, 0));

    private Rules rules;
    private Stat x;
    private Stat y;
    private Stat targetX;
    private Stat targetY;
    private Stat onRoad;
    private Stat sinceTown;
    private Stat distance;
    private Stat day;

    @Override
    public void init(Setup setup) {
        x = setup.use(Stat.named("pos_x"));
        y = setup.use(Stat.named("pos_y"));
        targetX = setup.use(Stat.named("target_x"));
        targetY = setup.use(Stat.named("target_y"));
        onRoad = setup.use(Stat.named("on_road"));
        sinceTown = setup.use(Stat.named("since_town"));
        distance = setup.use(Stat.named("distance"));
        day = setup.use(Stat.named("day"));
        setup.own(HEADING);
        setup.emits(DAY);
        setup.emits(ARRIVE);
        setup.holdWhile(view -> !view.is(onRoad));
        setup.on(
                DEPART,
                (world, stop) -> world.set(HEADING, new Heading(stop.town(), world.get(targetX), world.get(targetY))));
        rules = setup.rules(Rules.class);
    }

    @Override
    public void update(WorldState world) {
        long ticksPerDay = Math.max(1, (long) rules.ticksPerDay().number(world));
        double dx = world.get(targetX) - world.get(x);
        double dy = world.get(targetY) - world.get(y);
        double left = Math.sqrt(dx * dx + dy * dy);
        // The last step lands on the target only to within rounding, so the reach is never quite zero.
        boolean arrived = left <= rules.reach().number(world) || left <= 1e-6;
        if (!arrived) {
            double speed = rules.speed().number(world);
            double pace = speed > 0 ? speed / (double) ticksPerDay : 0;
            // Not Math.min: with a branch, the rest of the tick need not wait for the square root.
            double step = pace < left ? pace : left;
            world.add(x, dx / left * step);
            world.add(y, dy / left * step);
            world.add(distance, step);
            world.add(sinceTown, step);
        }
        if ((world.ticks() - 1) % ticksPerDay == 0) {
            dawn(world);
        }
        if (arrived) {
            arrive(world);
        }
    }

    private void dawn(WorldState world) {
        world.add(day, 1);
        rules.upkeep().run(world, Data.EMPTY);
        world.emit(DAY, new EventKey.Nothing());
    }

    private void arrive(WorldState world) {
        Heading heading = world.get(HEADING);
        boolean named = heading.x() == world.get(targetX) && heading.y() == world.get(targetY);
        world.set(onRoad, false);
        world.set(sinceTown, 0);
        world.emit(ARRIVE, new Stop(named ? heading.town() : ""));
    }
}
