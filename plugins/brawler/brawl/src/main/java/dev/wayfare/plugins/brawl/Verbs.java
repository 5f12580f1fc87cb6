package dev.wayfare.plugins.brawl;

import static java.util.Objects.requireNonNullElse;

import dev.wayfare.api.Data;
import dev.wayfare.api.Field;
import dev.wayfare.api.Setup;
import dev.wayfare.api.WorldState;
import dev.wayfare.plugins.actors.Actors;
import org.jspecify.annotations.Nullable;

/** The verbs that skills and behaviours move bodies with. A length ahead goes the way that the actor faces. */
final class Verbs {
    record Push(int actor, double ahead, double up) {}

    record Approach(int actor, int pace) {}

    record Use(int actor, @Field(refers = "skills") String skill) {}

    record Shoot(
            int actor,
            @Field(refers = "props") String prop,
            double power,
            double ahead,
            double above,
            @Nullable Double speed,
            @Nullable Double up) {}

    record Summon(int actor, @Field(refers = "monsters") String monster, double ahead, double above) {}

    record Command(
            int actor,
            @Field(refers = "props") String prop,
            @Field(refers = "skills") String skill,
            double power) {}

    record Show(int actor, String effect) {}

    private Verbs() {}

    static void addTo(Setup setup, Arena arena, Bodies bodies, Skills skills) {
        setup.verb(
                "push",
                Push.class,
                (world, push) -> Bodies.change(
                        world,
                        push.actor(),
                        body -> body.moving(body.facing() * push.ahead(), push.up(), body.reeling())));
        setup.verb(
                "approach",
                Approach.class,
                (world, order) -> Bodies.change(world, order.actor(), body -> {
                    int way = arena.nearestFoe(world, order.actor())
                            .map(foe -> foe.x() < body.x() ? -1 : 1)
                            .orElse(0);
                    boolean turns =
                            way != 0 && arena.state(world, order.actor()).isFree();
                    return body.steered(turns ? way : body.facing(), way * Math.max(-2, Math.min(2, order.pace())));
                }));
        setup.verb("leap", Actors.Ref.class, (world, ref) -> skills.wish(world, ref.actor(), Timers.JUMP));
        setup.verb("drop", Actors.Ref.class, (world, ref) -> skills.wish(world, ref.actor(), Timers.DROP));
        setup.verb("use", Use.class, (world, use) -> skills.wish(world, use.actor(), use.skill()));
        setup.verb("shoot", Shoot.class, (world, shot) -> shoot(world, shot, arena, bodies, skills));
        setup.verb("summon", Summon.class, (world, summon) -> {
            Body body = world.get(Body.ALL).get(summon.actor());
            if (body != null) {
                bodies.summon(
                        world, summon.monster(), body.x() + body.facing() * summon.ahead(), body.y() + summon.above());
            }
        });
        setup.verb(
                "command",
                Command.class,
                (world, order) -> arena.props(world, order.actor(), order.prop()).stream()
                        .filter(prop -> !arena.using(world, prop).equals(order.skill()))
                        .forEach(prop -> skills.begin(world, prop, order.skill(), order.skill(), order.power())));
        setup.verb("show", Show.class, (world, show) -> {
            Body body = arena.body(world, show.actor());
            world.cue(
                    "brawl-show",
                    Data.of(show).with("x", body.x()).with("y", body.y()).with("facing", body.facing()));
        });
    }

    private static void shoot(WorldState world, Shoot shot, Arena arena, Bodies bodies, Skills skills) {
        Book.Prop prop = arena.book().props().get(shot.prop());
        if (prop != null && arena.roles(world).containsKey(shot.actor()) && arena.level(world) != null) {
            Body from = arena.body(world, shot.actor());
            Body body = Body.at(
                            from.x() + from.facing() * shot.ahead(),
                            Math.max(0, from.y() + shot.above()),
                            from.facing())
                    .moving(
                            from.facing() * requireNonNullElse(shot.speed(), 0.0),
                            requireNonNullElse(shot.up(), 0.0),
                            0);
            Role shooter = arena.role(world, shot.actor());
            world.cite(prop);
            int id = bodies.add(
                    world,
                    new Role(Role.Side.PROP, shot.prop(), shooter.owner(), shooter.friendly()),
                    arena.actors.get(world, shot.actor()).level(),
                    body);
            skills.begin(world, id, prop.skill(), prop.skill(), shot.power());
        }
    }
}
