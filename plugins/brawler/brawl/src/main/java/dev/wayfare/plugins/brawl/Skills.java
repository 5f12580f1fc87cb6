package dev.wayfare.plugins.brawl;

import static java.util.Objects.requireNonNull;

import dev.wayfare.api.Data;
import dev.wayfare.api.WorldState;
import dev.wayfare.api.WorldView;
import dev.wayfare.plugins.actors.Signal;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Carries out what actors have been told to do, and plays their skills tick by tick. */
final class Skills {
    private final Arena arena;
    private final Bodies bodies;
    private final Map<String, Skill> skills;

    Skills(Arena arena, Bodies bodies) {
        this.arena = arena;
        this.bodies = bodies;
        skills = arena.book().skills();
    }

    /** Tells an actor to do something at the first of its next ticks at which it can. */
    void wish(WorldState world, int actor, String what) {
        long age = arena.actors.age(world, actor);
        if (arena.roles(world).containsKey(actor)) {
            Timers.set(
                    world,
                    Timers.WISHES,
                    actor,
                    what,
                    age + 1 + arena.book().rules().patience(),
                    age);
        }
    }

    void tick(WorldState world, int actor, long age) {
        new TreeMap<>(world.get(Timers.WISHES).getOrDefault(actor, Timers.NONE).ends()).forEach((what, end) -> {
            boolean moves = what.equals(Timers.JUMP) || what.equals(Timers.DROP);
            if (end <= age
                    || (moves ? bodies.leave(world, actor, what.equals(Timers.JUMP)) : use(world, actor, what))) {
                Timers.set(world, Timers.WISHES, actor, what, 0, age);
            }
        });
        Deed deed = world.get(Deed.ALL).get(actor);
        // A stun holds a skill where it is.
        if (deed != null && arena.actors.get(world, actor).get("stunned") <= 0) {
            advance(world, actor, deed);
        }
    }

    /** The skill that asking for this one would begin now, or null if none would. */
    @Nullable
    String wouldBegin(WorldView view, int actor, String name) {
        Skill asked = skills.get(name);
        if (asked == null
                || arena.isDown(view, actor)
                || (arena.state(view, actor) == Body.State.HURT && !asked.stunned())) {
            return null;
        }
        Deed last = view.get(Deed.ALL).get(actor);
        Skill before = last == null || !last.head().equals(name) ? null : skills.get(last.skill());
        if (before != null && before.charge()) {
            return before.next();
        }
        String next = before != null && before.next() != null ? before.next() : name;
        return (asked.ticks() == 0 || arena.deed(view, actor) == null) && arena.isReady(view, actor, next)
                ? next
                : null;
    }

    private boolean use(WorldState world, int actor, String head) {
        String name = wouldBegin(world, actor, head);
        if (name != null) {
            Deed charge = arena.deed(world, actor);
            boolean lettingGo = charge != null && charge.head().equals(head);
            begin(
                    world,
                    actor,
                    head,
                    name,
                    charge != null && lettingGo
                            ? (double) charge.elapsed() / (charge.elapsed() + arena.left(charge))
                            : 1);
        }
        return name != null;
    }

    /** Begins a skill whatever the actor is doing, and has it pay what it can. */
    void begin(WorldState world, int actor, String head, String name, double power) {
        Skill skill = skills.get(name);
        if (skill == null || !arena.roles(world).containsKey(actor)) {
            return;
        }
        world.cite(skill);
        long age = arena.actors.age(world, actor);
        Timers.set(world, Timers.COOLDOWNS, actor, name, age + skill.cooldown(), age);
        Deed deed = new Deed(head, name, 0, power, List.of());
        if (skill.ticks() > 0) {
            world.set(Deed.ALL, actor, deed);
            Bodies.change(
                    world,
                    actor,
                    body -> body.pace() == 0 ? body : body.steered(Integer.signum(body.pace()), body.pace()));
        }
        world.cue(
                "brawl-skill",
                Data.EMPTY.with("actor", actor).with("skill", name).with("power", power));
        new TreeMap<>(skill.cost()).forEach((meter, cost) -> arena.actors.change(world, actor, meter, -cost, actor));
        new Signal("used", actor, 0, power, name).send(world);
        if (skill.ticks() == 0) {
            play(world, actor, skill, deed);
        }
    }

    private void advance(WorldState world, int actor, Deed deed) {
        int left = arena.left(deed);
        if (left < -arena.book().rules().patience()) {
            world.set(Deed.ALL, actor, null);
            return;
        }
        Skill skill = requireNonNull(skills.get(deed.skill()));
        world.set(Deed.ALL, actor, deed.later());
        if (left > 0) {
            play(world, actor, skill, deed);
        }
        if (left <= 1 && skill.charge() && world.get(Deed.ALL).containsKey(actor)) {
            world.set(Deed.ALL, actor, null);
            begin(world, actor, deed.head(), requireNonNull(skill.next()), 1);
        }
    }

    private void play(WorldState world, int actor, Skill skill, Deed deed) {
        skill.steps().forEach((name, step) -> {
            if (deed.elapsed() >= step.at()
                    && deed.elapsed() <= step.last()
                    && arena.roles(world).containsKey(actor)) {
                Data given = step.effect()
                        .run(world, arena.actors.get(world, actor).given(actor).with("power", deed.power()));
                if (step.hit() != null) {
                    strike(world, actor, deed, name, step.hit(), given);
                }
            }
        });
    }

    private void strike(WorldState world, int actor, Deed deed, String step, Skill.Hit hit, Data given) {
        Body own = arena.body(world, actor);
        for (int foe : arena.foes(world, actor)) {
            Body body = arena.body(world, foe);
            Book.Figure figure = arena.figure(arena.role(world, foe));
            double bottom = own.y() + hit.y();
            boolean within = Math.abs(own.x() + own.facing() * hit.x() - body.x()) <= (hit.width() + figure.width()) / 2
                    && body.y() <= bottom + hit.height()
                    && bottom <= body.y() + figure.height();
            if (within
                    && arena.roles(world).containsKey(actor)
                    && arena.isUp(world, foe)
                    && !deed.struck().contains(step + "/" + foe)) {
                Deed now = world.get(Deed.ALL).get(actor);
                if (now != null && now.skill().equals(deed.skill())) {
                    world.set(Deed.ALL, actor, now.striking(step + "/" + foe));
                }
                hit.effect()
                        .run(
                                world,
                                given.with(
                                        "target", arena.actors.get(world, foe).facts(foe)));
            }
        }
    }
}
