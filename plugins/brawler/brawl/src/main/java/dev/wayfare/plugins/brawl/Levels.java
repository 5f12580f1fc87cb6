package dev.wayfare.plugins.brawl;

import static java.util.Objects.requireNonNull;

import dev.wayfare.api.Action;
import dev.wayfare.api.Choice;
import dev.wayfare.api.Data;
import dev.wayfare.api.Text;
import dev.wayfare.api.Tone;
import dev.wayfare.api.WorldState;
import dev.wayfare.api.WorldView;
import dev.wayfare.plugins.actors.Signal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;

/** Takes the party into a level, sends its waves, and brings the party home. */
final class Levels {
    private final Arena arena;
    private final Bodies bodies;
    private final Careers careers;

    Levels(Arena arena, Bodies bodies, Careers careers) {
        this.arena = arena;
        this.bodies = bodies;
        this.careers = careers;
    }

    Optional<Action> offer(WorldView view) {
        List<Choice> choices = new ArrayList<>();
        arena.book().levels().forEach((id, level) -> {
            Level first =
                    level.needs() == null || arena.progress(view).cleared().contains(level.needs())
                            ? null
                            : arena.book().levels().get(level.needs());
            choices.add(new Choice(
                    id,
                    level.name().text(view),
                    level.about().text(view),
                    first == null
                            ? null
                            : Text.of("brawl.no.clear", "level", first.name().text(view)),
                    null));
        });
        return arena.level(view) == null ? Optional.of(HeroActions.of("enter", "level", choices)) : Optional.empty();
    }

    void enter(WorldState world, String id) {
        Level level = requireNonNull(arena.book().levels().get(id));
        clear(world);
        world.cite(level);
        int stage = arena.actors.add(world, id, 0, level.level(), Map.of());
        world.set(Outing.NOW, Outing.start(arena.outing(world).party(), id, stage, level.width()));
        List<Integer> heroes = arena.outing(world).heroes();
        heroes.forEach(hero -> world.set(Body.ALL, hero, Body.at(level.start() / (1 + heroes.indexOf(hero)), 0, 1)));
        world.log(Text.of("brawl.entered", "level", level.name().text(world)), Tone.NEUTRAL);
        new Signal("level-entered", 0, 0, 0, id).send(world);
    }

    void update(WorldState world) {
        Level level = arena.level(world);
        Outing outing = arena.outing(world);
        if (level == null) {
            return;
        }
        OptionalDouble furthest = outing.heroes().stream()
                .filter(hero -> arena.isUp(world, hero))
                .mapToDouble(hero -> arena.body(world, hero).x())
                .max();
        if (furthest.isEmpty()) {
            world.log(Text.of("brawl.fallen", "level", level.name().text(world)), Tone.BAD);
            goHome(world);
            arena.book().rules().fallen().run(world, Data.EMPTY);
        } else if (outing.fighting()) {
            if (arena.monsters(world).isEmpty()) {
                world.set(Outing.NOW, outing.freed(level.width()));
                new Signal("wave-cleared", 0, 0, outing.waves(), outing.level()).send(world);
            }
        } else {
            advance(world, level, outing, furthest.getAsDouble());
        }
    }

    private void advance(WorldState world, Level level, Outing outing, double furthest) {
        String id = level.waveAfter(outing.sent()).orElse(null);
        Level.Wave next = id == null ? null : level.waves().get(id);
        if (id != null && next != null && furthest >= next.at()) {
            world.set(
                    Outing.NOW,
                    outing.meeting(
                            id,
                            Math.max(0, next.at() - next.behind()),
                            Math.min(level.width(), next.at() + next.ahead())));
            next.monsters().forEach(spawn -> bodies.summon(world, spawn.monster(), next.at() + spawn.x(), spawn.y()));
        } else if (next == null && furthest >= level.gate()) {
            world.set(Progress.KEPT, arena.progress(world).clearing(outing.level()));
            world.log(Text.of("brawl.cleared", "level", level.name().text(world)), Tone.GOOD);
            goHome(world);
            level.effect().run(world, Data.EMPTY);
        }
    }

    void retreat(WorldState world) {
        world.log(
                Text.of(
                        "brawl.retreated",
                        "level",
                        requireNonNull(arena.level(world)).name().text(world)),
                Tone.NEUTRAL);
        world.cue("brawl-retreat", Data.EMPTY);
        goHome(world);
    }

    void goHome(WorldState world) {
        String id = arena.outing(world).level();
        clear(world);
        world.set(Outing.NOW, Outing.home(arena.outing(world).party()));
        new Signal("level-left", 0, 0, 0, id).send(world);
    }

    /** Leaves only the heroes, rested. */
    private void clear(WorldState world) {
        List<Integer> heroes = arena.outing(world).heroes();
        arena.actors.remove(world, arena.outing(world).stage());
        List.copyOf(arena.roles(world).keySet()).stream()
                .filter(id -> !heroes.contains(id))
                .forEach(id -> arena.actors.remove(world, id));
        for (int hero : heroes) {
            Stream.of(Deed.ALL, Timers.COOLDOWNS, Timers.WISHES).forEach(roster -> world.set(roster, hero, null));
            Bodies.change(world, hero, body -> Body.at(body.x(), 0, body.facing()));
            careers.endow(world, hero);
            arena.actors.rest(world, hero);
        }
    }
}
