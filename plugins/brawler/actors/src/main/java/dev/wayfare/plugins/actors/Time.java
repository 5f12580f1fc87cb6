package dev.wayfare.plugins.actors;

import dev.wayfare.api.EventKey;
import dev.wayfare.api.Roster;
import dev.wayfare.api.Setup;
import dev.wayfare.api.WorldState;
import dev.wayfare.plugins.actors.Clocks.Clock;
import java.util.List;
import java.util.Map;

/** The passing of time within one step: the world's tick goes down through the clocks, and then actors jump ahead. */
final class Time {
    record Jump(int actor, double ticks) {
        Jump {
            if (ticks > FURTHEST_JUMP) {
                throw new IllegalArgumentException("a jump is of at most 10,000 ticks");
            }
        }
    }

    private static final int FURTHEST_JUMP = 10_000;

    /** A clock that is stopped or between ticks emits nothing, so the engine's limit on events does not see it. */
    private static final int MOST_LOOKS = 1_000_000;

    /** Those that are due, numbered in the order asked for. */
    private static final Roster<Jump> JUMPS = new Roster<>("jumps", new Jump(0, 0));

    private final WorldState world;
    private final Holdings holdings;
    private final Map<Integer, Clock> clocks;
    private Map<Integer, List<Integer>> children = Map.of();
    private int looks;

    private Time(WorldState world, Holdings holdings) {
        this.world = world;
        this.holdings = holdings;
        clocks = world.get(Clocks.ALL);
    }

    static void addTo(Setup setup, Holdings holdings) {
        setup.own(Clocks.ALL);
        setup.own(JUMPS);
        setup.emits(Actors.TICK);
        setup.on(Actors.TICK, (world, ticked) -> holdings.pulse(world, ticked.actor(), ticked.age()));
        // A jump waits for the end of the tick or the input, so that no tick of an actor runs within another.
        setup.verb(
                "jump",
                Jump.class,
                (world, jump) -> world.set(
                        JUMPS, world.get(JUMPS).isEmpty() ? 1 : world.get(JUMPS).lastKey() + 1, jump));
        setup.on(EventKey.INPUT, (world, input) -> new Time(world, holdings).jump());
    }

    static void update(WorldState world, Holdings holdings) {
        Time time = new Time(world, holdings);
        time.findChildren();
        time.pass(0);
        time.jump();
    }

    private void findChildren() {
        look(clocks.size());
        children = Clocks.children(world);
    }

    private void look(int more) {
        looks += more;
        if (looks > MOST_LOOKS) {
            throw new IllegalStateException("one step moves clocks more than 1,000,000 times, which is the limit");
        }
    }

    /** Gives one of a parent's ticks to those under it. */
    private void pass(int parent) {
        for (int actor : children.getOrDefault(parent, List.of())) {
            look(1);
            Clock clock = clocks.get(actor);
            if (clock != null && clock.stopped()) {
                holdings.waitOut(world, actor, clock.age());
            } else if (clock != null && clock.carry() + Clocks.PARTS < clock.period()) {
                world.set(Clocks.ALL, actor, clock.at(clock.carry() + Clocks.PARTS, clock.age()));
            } else {
                for (long gained = Clocks.PARTS;
                        clock != null && !clock.stopped() && clock.carry() + gained >= clock.period();
                        gained = 0) {
                    tick(actor, clock.at(clock.carry() + gained - clock.period(), clock.age() + 1));
                    clock = clocks.get(actor);
                }
            }
        }
    }

    private void tick(int actor, Clock next) {
        look(1);
        world.set(Clocks.ALL, actor, next);
        world.emit(Actors.TICK, new Actors.Ticked(actor, next.age()));
        holdings.expire(world, actor, next.age());
        if (next.hasChildren()) {
            pass(actor);
        }
    }

    private void jump() {
        while (!world.get(JUMPS).isEmpty()) {
            Map.Entry<Integer, Jump> first = world.get(JUMPS).firstEntry();
            Jump jump = first.getValue();
            world.set(JUMPS, first.getKey(), null);
            Clock clock = clocks.get(jump.actor());
            for (int done = 1; done <= jump.ticks() && clock != null; done++) {
                if (clock.hasChildren()) {
                    findChildren();
                }
                tick(jump.actor(), clock.at(clock.carry(), clock.age() + 1));
                clock = clocks.get(jump.actor());
            }
        }
    }
}
