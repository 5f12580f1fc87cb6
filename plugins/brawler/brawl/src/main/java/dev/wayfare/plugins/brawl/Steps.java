package dev.wayfare.plugins.brawl;

import dev.wayfare.api.Data;
import dev.wayfare.api.WorldState;
import dev.wayfare.api.WorldView;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Plays one tick of a skill: the effects of its steps, and their hits. */
record Steps(Arena arena) {
    void play(WorldState world, int actor, Skill skill, Deed deed) {
        skill.steps().forEach((name, step) -> {
            if (deed.elapsed() >= step.at() && deed.elapsed() <= step.last() && goesOn(world, actor, skill, deed)) {
                Data given = step.effect()
                        .run(world, arena.actors.get(world, actor).given(actor).with("power", deed.power()));
                if (step.hit() != null) {
                    strike(world, actor, deed, name, step.hit(), given);
                }
            }
        });
    }

    /** All who are in the box are marked before any is struck, so that a crowd costs one write. */
    private void strike(WorldState world, int actor, Deed deed, String step, Skill.Hit hit, Data given) {
        Body own = arena.body(world, actor);
        List<Integer> foes = arena.foes(world, actor);
        foes.removeIf(foe -> !touches(world, own, hit, foe));
        if (foes.isEmpty()) {
            return;
        }
        Set<String> struck = new HashSet<>(deed.struck());
        foes.removeIf(foe -> struck.contains(step + "/" + foe));
        Deed now = world.get(Deed.ALL).get(actor);
        if (now != null && now.skill().equals(deed.skill())) {
            world.set(
                    Deed.ALL,
                    actor,
                    now.striking(foes.stream().map(foe -> step + "/" + foe).toList()));
        }
        for (int foe : foes) {
            if (arena.roles(world).containsKey(actor) && arena.isUp(world, foe)) {
                hit.effect()
                        .run(
                                world,
                                given.with(
                                        "target", arena.actors.get(world, foe).facts(foe)));
            }
        }
    }

    private boolean touches(WorldView view, Body own, Skill.Hit hit, int foe) {
        Body body = arena.body(view, foe);
        Book.Figure figure = arena.figure(arena.role(view, foe));
        double bottom = own.y() + hit.y();
        return Math.abs(own.x() + own.facing() * hit.x() - body.x()) <= (hit.width() + figure.width()) / 2
                && body.y() <= bottom + hit.height()
                && bottom <= body.y() + figure.height();
    }

    /** An earlier step may have had its own actor removed, felled or knocked out of the skill. */
    boolean goesOn(WorldView view, int actor, Skill skill, Deed deed) {
        Deed now = view.get(Deed.ALL).get(actor);
        return skill.ticks() == 0
                ? arena.roles(view).containsKey(actor)
                : now != null && now.skill().equals(deed.skill());
    }
}
