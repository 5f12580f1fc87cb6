package dev.wayfare.plugins.brawl;

import dev.wayfare.api.EventKey;
import dev.wayfare.api.WorldState;
import dev.wayfare.plugins.actors.Signal;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/** Brings bodies into the level, and moves each by one of its own ticks. */
final class Bodies {
    record Behave(int actor, String behaviour) {}

    /** Heard by whichever plugin gives monsters their orders. */
    static final EventKey<Behave> BEHAVE = EventKey.of("actor-behave", Behave.class);

    /** Below this a body that glides has come to rest. */
    private static final double STILL = 0.05;

    private final Arena arena;
    private final Book.Rules rules;

    Bodies(Arena arena) {
        this.arena = arena;
        rules = arena.book().rules();
    }

    /** Adds an actor with a body. What is not with the heroes runs under the level's clock. An owner of 0 means itself. */
    int add(WorldState world, Role role, int level, Body body) {
        Map<String, List<String>> gifts = Map.of(
                "base",
                List.of(role.figure()),
                "growth",
                List.of(role.figure()),
                "passives",
                arena.figure(role).passives());
        int id = arena.actors.add(
                world, role.kind(), role.friendly() ? 0 : arena.outing(world).stage(), level, gifts);
        world.set(Role.ALL, id, role.owner() == 0 ? new Role(role.side(), role.kind(), id, role.friendly()) : role);
        world.set(Body.ALL, id, body);
        return id;
    }

    void summon(WorldState world, String kind, double x, double y) {
        Level level = arena.level(world);
        Book.Monster monster = arena.book().monsters().get(kind);
        if (level != null && monster != null) {
            world.cite(monster);
            int id = add(world, new Role(Role.Side.MONSTER, kind, 0, false), level.level(), Body.at(x, y, -1));
            if (monster.behaviour() != null) {
                world.emit(BEHAVE, new Behave(id, monster.behaviour()));
            }
            new Signal("arrived", id, 0, 0, kind).send(world);
        }
    }

    /** Changes a body, if it is there. */
    static void change(WorldState world, int actor, UnaryOperator<Body> change) {
        Body body = world.get(Body.ALL).get(actor);
        if (body != null) {
            world.set(Body.ALL, actor, change.apply(body));
        }
    }

    /** Jumps, or drops through a platform. Returns false if it cannot just now. */
    boolean leave(WorldState world, int actor, boolean up) {
        Body body = arena.body(world, actor);
        if (!body.grounded() || !arena.state(world, actor).isFree()) {
            return false;
        }
        world.set(
                Body.ALL,
                actor,
                up
                        ? body.moving(body.vx(), arena.actors.get(world, actor).get("spring"), 0)
                        : new Body(
                                body.x(),
                                Math.max(0, body.y() - 1),
                                body.vx(),
                                0,
                                body.facing(),
                                body.pace(),
                                body.y() == 0,
                                0));
        return true;
    }

    void move(WorldState world, int actor, Role role, Level level) {
        Body old = arena.body(world, actor);
        Book.Figure figure = arena.figure(role);
        boolean steers = arena.state(world, actor).isFree();
        int way = Integer.signum(old.pace());
        double vx = steers
                ? way * arena.actors.get(world, actor).get("speed") * (Math.abs(old.pace()) > 1 ? rules.running() : 1)
                : glide(old.vx(), old.grounded() || figure.weight() == 0 ? figure.glide() : 1);
        double vy =
                figure.weight() == 0 ? glide(old.vy(), figure.glide()) : old.vy() - rules.gravity() * figure.weight();
        Outing outing = arena.outing(world);
        double x = role.side() == Role.Side.PROP
                ? old.x() + vx
                : Math.max(outing.left(), Math.min(outing.right(), old.x() + vx));
        double floor = figure.weight() == 0 ? 0 : floor(level, x, old.y(), figure.width());
        boolean grounded = old.y() + vy <= floor;
        Body moved = new Body(
                x,
                grounded ? floor : old.y() + vy,
                vx,
                grounded ? 0 : vy,
                steers && way != 0 ? way : old.facing(),
                old.pace(),
                grounded,
                Math.max(0, old.reeling() - 1));
        if (!moved.equals(old)) {
            world.set(Body.ALL, actor, moved);
        }
    }

    private static double glide(double speed, double kept) {
        return Math.abs(speed) < STILL ? 0 : speed * kept;
    }

    /** The highest surface that is not above the feet. */
    private static double floor(Level level, double x, double y, double width) {
        double floor = 0;
        for (Level.Platform platform : level.platforms().values()) {
            if (platform.y() <= y && Math.abs(x - platform.x()) <= (platform.width() + width) / 2) {
                floor = Math.max(floor, platform.y());
            }
        }
        return floor;
    }
}
