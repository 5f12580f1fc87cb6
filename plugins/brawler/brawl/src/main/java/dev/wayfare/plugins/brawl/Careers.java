package dev.wayfare.plugins.brawl;

import static java.util.Objects.requireNonNull;

import dev.wayfare.api.Text;
import dev.wayfare.api.Tone;
import dev.wayfare.api.WorldState;
import dev.wayfare.api.WorldView;
import dev.wayfare.plugins.actors.Signal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Changes what heroes have and know, and keeps their actors in step with that. */
final class Careers {
    private final Arena arena;
    private final Bodies bodies;

    Careers(Arena arena, Bodies bodies) {
        this.arena = arena;
        this.bodies = bodies;
    }

    /** Gives a player a hero, in place of any that they have, or with null none. One who joins a fight stands by the first player. */
    void seat(WorldState world, int player, @Nullable String hero) {
        Body first = arena.body(world, arena.outing(world).hero(1));
        arena.actors.remove(world, arena.outing(world).hero(player));
        int actor = hero == null ? 0 : bodies.add(world, Role.Side.HERO, hero, 0, 1, Body.at(first.x(), first.y(), 1));
        world.set(Outing.NOW, arena.outing(world).seating(player, actor));
        if (hero != null) {
            endow(world, actor, career(world, actor));
        }
    }

    void gain(WorldState world, int actor, long experience) {
        Progress.Career old = career(world, actor);
        long total = old.experience() + Math.max(0, experience);
        world.set(
                Progress.KEPT,
                arena.progress(world)
                        .with(
                                arena.role(world, actor).kind(),
                                new Progress.Career(old.level(), total, old.worn(), old.talents(), old.carried())));
        for (int level = old.level() + 1; total >= arena.needed(world, actor); level++) {
            total -= arena.needed(world, actor);
            keep(world, actor, new Progress.Career(level, total, old.worn(), old.talents(), old.carried()));
            Book.Hero hero = requireNonNull(
                    arena.book().heroes().get(arena.role(world, actor).kind()));
            world.log(Text.of("brawl.levelled", "hero", hero.name().text(world), "level", level), Tone.GOOD);
            new Signal("levelled", actor, 0, level, "").send(world);
        }
    }

    /** Fills a slot from the bag, or with null empties it. What was there goes into the bag. */
    void wear(WorldState world, int actor, String slot, @Nullable String item) {
        Progress.Career old = career(world, actor);
        Map<String, String> worn = new HashMap<>(old.worn());
        String taken = item == null ? worn.remove(slot) : worn.put(slot, item);
        Progress progress =
                taken == null ? arena.progress(world) : arena.progress(world).adding(taken, 1);
        world.set(Progress.KEPT, item == null ? progress : progress.adding(item, -1));
        keep(
                world,
                actor,
                new Progress.Career(old.level(), old.experience(), Map.copyOf(worn), old.talents(), old.carried()));
    }

    void learn(WorldState world, int actor, String talent) {
        Progress.Career old = career(world, actor);
        world.cite(requireNonNull(arena.book().talents().get(talent)));
        List<String> talents =
                Stream.concat(old.talents().stream(), Stream.of(talent)).toList();
        keep(world, actor, new Progress.Career(old.level(), old.experience(), old.worn(), talents, old.carried()));
    }

    /** A skill that is already carried changes places with the one here. */
    void carry(WorldState world, int actor, int place, String skill) {
        Progress.Career old = career(world, actor);
        List<String> carried =
                new ArrayList<>(arena.carried(world, arena.role(world, actor).kind()));
        Collections.replaceAll(carried, skill, carried.get(place));
        carried.set(place, skill);
        keep(
                world,
                actor,
                new Progress.Career(old.level(), old.experience(), old.worn(), old.talents(), List.copyOf(carried)));
    }

    void craft(WorldState world, String id) {
        Book.Item item = requireNonNull(arena.book().items().get(id));
        world.cite(item);
        item.recipe()
                .forEach((part, count) ->
                        world.set(Progress.KEPT, arena.progress(world).adding(part, -count)));
        world.set(Progress.KEPT, arena.progress(world).adding(id, 1));
        world.log(Text.of("brawl.crafted", "item", item.name().text(world)), Tone.GOOD);
    }

    private Progress.Career career(WorldView view, int actor) {
        return arena.progress(view).career(arena.role(view, actor).kind());
    }

    private void keep(WorldState world, int actor, Progress.Career career) {
        world.set(
                Progress.KEPT,
                arena.progress(world).with(arena.role(world, actor).kind(), career));
        endow(world, actor, career);
    }

    private void endow(WorldState world, int actor, Progress.Career career) {
        List<String> worn = List.copyOf(new TreeMap<>(career.worn()).values());
        arena.actors.endow(world, actor, career.level(), Map.of("equipment", worn, "talents", career.talents()));
    }
}
