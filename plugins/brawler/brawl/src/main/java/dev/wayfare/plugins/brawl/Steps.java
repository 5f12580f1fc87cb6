package dev.wayfare.plugins.brawl;

import dev.wayfare.api.Data;
import dev.wayfare.api.WorldState;
import dev.wayfare.api.WorldView;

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

    /** An earlier step may have had its own actor removed, felled or knocked out of the skill. */
    boolean goesOn(WorldView view, int actor, Skill skill, Deed deed) {
        Deed now = view.get(Deed.ALL).get(actor);
        return skill.ticks() == 0
                ? arena.roles(view).containsKey(actor)
                : now != null && now.skill().equals(deed.skill());
    }
}
