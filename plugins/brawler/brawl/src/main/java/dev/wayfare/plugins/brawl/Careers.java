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
    private static final int HIGHEST_LEVEL = 999;
    private static final long MOST_EXPERIENCE = 1L << 53;

    private final Arena arena;
    private final Bodies bodies;

    Careers(Arena arena, Bodies bodies) {
        this.arena = arena;
        this.bodies = bodies;
    }

    /** Gives a player a hero, in place of any that they have, or with null none. One who joins a fight stands by the first hero. */
    void seat(WorldState world, int player, @Nullable String hero) {
        Body first = arena.body(
                world, arena.outing(world).heroes().stream().findFirst().orElse(0));
        arena.actors.remove(world, arena.outing(world).hero(player));
        int actor = hero == null
                ? 0
                : bodies.add(world, new Role(Role.Side.HERO, hero, 0, true), 1, Body.at(first.x(), first.y(), 1));
        world.set(Outing.NOW, arena.outing(world).seating(player, actor));
        endow(world, actor);
    }

    void gain(WorldState world, int actor, long experience) {
        String kind = arena.role(world, actor).kind();
        Book.Hero hero = arena.book().heroes().get(kind);
        if (hero == null) {
            return;
        }
        Progress.Career old = career(world, actor);
        long total = Math.min(MOST_EXPERIENCE, old.experience() + Math.max(0, Math.min(MOST_EXPERIENCE, experience)));
        world.set(Progress.KEPT, arena.progress(world).with(kind, old.at(old.level(), total)));
        // The career is read afresh each time, since a listener to one level may earn another, or remove the hero.
        while (arena.roles(world).containsKey(actor)
                && career(world, actor).level() < HIGHEST_LEVEL
                && career(world, actor).experience() >= arena.needed(world, actor)) {
            Progress.Career now = career(world, actor);
            int level = now.level() + 1;
            keep(world, actor, now.at(level, now.experience() - arena.needed(world, actor)));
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
        endow(world, actor);
    }

    /** Gives a hero's actor the level, the equipment and the talents of its career. */
    void endow(WorldState world, int actor) {
        Progress.Career career = career(world, actor);
        List<String> worn = List.copyOf(new TreeMap<>(career.worn()).values());
        arena.actors.endow(world, actor, career.level(), Map.of("equipment", worn, "talents", career.talents()));
    }
}
