package dev.wayfare.plugins.brawl;

import dev.wayfare.api.Data;
import dev.wayfare.api.Setup;
import dev.wayfare.api.WorldState;
import dev.wayfare.plugins.actors.Signal;
import java.util.TreeMap;

/** What comes of having no health left: a hero is down, and a monster leaves its spoils. */
record Falls(Arena arena, Careers careers) {
    void addTo(Setup setup) {
        // Listeners have heard this first, and one of them may have saved the actor.
        setup.on(Signal.key("emptied"), (world, emptied) -> {
            if (emptied.what().equals(Arena.HEALTH)
                    && arena.roles(world).containsKey(emptied.actor())
                    && !arena.isUp(world, emptied.actor())) {
                fall(world, emptied.actor(), emptied.other());
            }
        });
    }

    private void fall(WorldState world, int actor, int by) {
        Role role = arena.role(world, actor);
        Body body = arena.body(world, actor);
        Data given = arena.actors.get(world, actor).given(actor);
        Data where = Data.of(new Blows.Shown(actor, by, 0, body.x(), body.y()));
        world.cue("brawl-fall", where.with("figure", role.figure()));
        world.set(Deed.ALL, actor, null);
        new Signal("fell", actor, by, 0, "").send(world);
        Book.Monster monster =
                role.side() == Role.Side.MONSTER ? arena.book().monsters().get(role.kind()) : null;
        // A listener may have got it up again, or removed it.
        if (monster == null || arena.isUp(world, actor) || !arena.roles(world).containsKey(actor)) {
            return;
        }
        long experience = Math.round(monster.experience().number(world, given));
        new TreeMap<>(monster.drops()).forEach((item, average) -> {
            int count = (int) Math.floor(
                    average.number(world, given) + world.random("drops").uniform());
            if (count > 0) {
                world.set(Progress.KEPT, arena.progress(world).adding(item, count));
                world.cue("brawl-drop", where.with("item", item).with("amount", count));
            }
        });
        arena.actors.remove(world, actor);
        arena.outing(world).heroes().forEach(hero -> careers.gain(world, hero, experience));
        if (by != 0) {
            new Signal("slew", by, actor, 0, role.kind()).send(world);
        }
    }
}
