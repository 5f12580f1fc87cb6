package dev.wayfare.plugins.brawl;

import dev.wayfare.api.Data;
import dev.wayfare.api.Setup;
import dev.wayfare.api.WorldState;
import dev.wayfare.plugins.actors.Signal;

/** What comes of a hit: damage, and being knocked back. */
final class Blows {
    record Hurt(int target, int by, double amount) {}

    /** The target is thrown away from {@code by}, and reels for some ticks. */
    record Knock(int target, int by, double away, double up, int ticks) {}

    /** What a cue says of a blow. */
    record Shown(int actor, int by, long amount, double x, double y) {}

    private static final double CHARGING = 5;

    private final Arena arena;

    Blows(Arena arena) {
        this.arena = arena;
    }

    void addTo(Setup setup) {
        setup.verb("hurt", Hurt.class, this::hurt);
        setup.verb("knock", Knock.class, this::knock);
    }

    private void hurt(WorldState world, Hurt hurt) {
        int target = hurt.target();
        if (!arena.isUp(world, target)) {
            return;
        }
        int by = arena.roles(world).containsKey(hurt.by())
                ? arena.role(world, hurt.by()).owner()
                : hurt.by();
        Data given = arena.actors.get(world, target).given(target).with("blow", new Book.Amount(hurt.amount()));
        long amount = Math.max(0, Math.round(arena.book().rules().damage().number(world, given)));
        Body body = arena.body(world, target);
        world.cue("brawl-hurt", Data.of(new Shown(target, by, amount, body.x(), body.y())));
        arena.actors.change(world, target, Arena.HEALTH, (double) -amount, by);
        new Signal("hurt", target, by, (double) amount, "").send(world);
        if (by != 0) {
            new Signal("hit", by, target, (double) amount, "").send(world);
        }
    }

    private void knock(WorldState world, Knock knock) {
        int target = knock.target();
        if (!arena.roles(world).containsKey(target)
                || arena.actors.get(world, target).get("unstoppable") > 0) {
            return;
        }
        Body from = arena.body(world, knock.by());
        Body body = arena.body(world, target);
        // A shot or a charge carries its target along, even from past the target's middle.
        double way = Math.abs(from.vx()) > CHARGING
                ? Math.signum(from.vx())
                : body.x() == from.x() ? from.facing() : Math.signum(body.x() - from.x());
        world.set(
                Body.ALL, target, body.moving(way * knock.away(), knock.up(), Math.max(body.reeling(), knock.ticks())));
        world.set(Deed.ALL, target, null);
        new Signal("knocked", target, knock.by(), knock.ticks(), "").send(world);
    }
}
