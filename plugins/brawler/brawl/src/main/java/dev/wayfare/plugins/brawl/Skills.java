package dev.wayfare.plugins.brawl;

import static java.util.Objects.requireNonNull;

import dev.wayfare.api.Data;
import dev.wayfare.api.EventKey;
import dev.wayfare.api.Setup;
import dev.wayfare.api.WorldState;
import dev.wayfare.api.WorldView;
import dev.wayfare.plugins.actors.Signal;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Carries out what actors have been told to do, and takes them through their skills. */
final class Skills {
    record Instant(int actor, String skill, double power) {}

    /** A skill of no ticks is played within an event, so that one which sets itself off meets the limit on their nesting. */
    private static final EventKey<Instant> INSTANT = EventKey.of("brawl-instant", Instant.class);

    private final Steps steps;
    private final Arena arena;
    private final Bodies bodies;
    private final Map<String, Skill> skills;

    Skills(Arena arena, Bodies bodies) {
        this.arena = arena;
        this.bodies = bodies;
        skills = arena.book().skills();
        steps = new Steps(arena);
    }

    void addTo(Setup setup) {
        setup.on(
                INSTANT,
                (world, used) -> steps.play(
                        world,
                        used.actor(),
                        requireNonNull(skills.get(used.skill())),
                        new Deed(used.skill(), used.skill(), 0, used.power(), List.of())));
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
        if (skill.ticks() > 0) {
            world.set(Deed.ALL, actor, new Deed(head, name, 0, power, List.of()));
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
            world.emit(INSTANT, new Instant(actor, name, power));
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
            steps.play(world, actor, skill, deed);
        }
        if (left <= 1 && skill.charge() && steps.goesOn(world, actor, skill, deed)) {
            world.set(Deed.ALL, actor, null);
            begin(world, actor, deed.head(), requireNonNull(skill.next()), 1);
        }
    }
}
