package dev.wayfare.plugins.brawl;

import dev.wayfare.api.Data;
import dev.wayfare.api.WorldView;
import dev.wayfare.plugins.actors.Actor;
import dev.wayfare.plugins.actors.Actors;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The fight, to read. Everything here is pure, and an actor that is gone reads as a blank one. */
public final class Arena {
    static final String HEALTH = "health";
    private static final Book.Figure POINT = new Book.Figure(0, 0, 0, 0, Map.of(), Map.of(), List.of(), Map.of());

    final Actors actors;
    private final Book book;
    private final Map<String, Book.Figure> figures;

    Arena(Book book, Actors actors) {
        this.book = book;
        this.actors = actors;
        figures = book.figures();
    }

    /** The content. */
    public Book book() {
        return book;
    }

    /** Who is playing, and where. */
    public Outing outing(WorldView view) {
        return view.get(Outing.NOW);
    }

    /** What outlives the game. */
    public Progress progress(WorldView view) {
        return view.get(Progress.KEPT);
    }

    /** The level that the heroes are in, or null at home. */
    public @Nullable Level level(WorldView view) {
        return book.levels().get(outing(view).level());
    }

    /** Every actor that has a body, by number. */
    public NavigableMap<Integer, Role> roles(WorldView view) {
        return view.get(Role.ALL);
    }

    /** Where an actor is. */
    public Body body(WorldView view, int actor) {
        return view.get(Body.ALL).getOrDefault(actor, Body.BLANK);
    }

    Role role(WorldView view, int actor) {
        return roles(view).getOrDefault(actor, Role.ALL.blank());
    }

    Book.Figure figure(Role role) {
        return figures.getOrDefault(role.figure(), POINT);
    }

    /** Whether its content has gone, with some mod, since the game was saved. */
    boolean isUnknown(Role role) {
        return !figures.containsKey(role.figure());
    }

    /** The skill that an actor is in the middle of, or null. */
    public @Nullable Deed deed(WorldView view, int actor) {
        Deed deed = view.get(Deed.ALL).get(actor);
        return deed != null && left(deed) > 0 ? deed : null;
    }

    String using(WorldView view, int actor) {
        Deed deed = deed(view, actor);
        return deed == null ? "" : deed.skill();
    }

    int left(Deed deed) {
        Skill skill = book.skills().get(deed.skill());
        return skill == null ? -Integer.MAX_VALUE : skill.ticks() - deed.elapsed();
    }

    /** The ticks until a skill has cooled down. */
    public long cooldown(WorldView view, int actor, String skill) {
        return Timers.left(view, Timers.COOLDOWNS, actor, skill, actors.age(view, actor));
    }

    /** Whether a skill has cooled down, can be paid for, and has what it requires. */
    public boolean isReady(WorldView view, int id, String name) {
        Skill skill = book.skills().get(name);
        Actor actor = actors.get(view, id);
        return skill != null
                && cooldown(view, id, name) == 0
                && skill.cost().entrySet().stream()
                        .allMatch(cost -> actors.meter(actor, cost.getKey()) >= cost.getValue())
                && skill.requires().holds(view, actor.given(id));
    }

    boolean isUp(WorldView view, int actor) {
        return actors.meter(actors.get(view, actor), HEALTH) > 0;
    }

    boolean isDown(WorldView view, int actor) {
        return outing(view).party().contains(actor) && !isUp(view, actor);
    }

    /** An actor's one state. */
    public Body.State state(WorldView view, int actor) {
        Body body = body(view, actor);
        if (body.reeling() > 0 || actors.get(view, actor).get("stunned") > 0 || isDown(view, actor)) {
            return Body.State.HURT;
        } else if (deed(view, actor) != null) {
            return Body.State.ATTACK;
        } else if (!body.grounded()) {
            return Body.State.JUMP;
        }
        return body.pace() == 0 ? Body.State.STAND : Math.abs(body.pace()) == 1 ? Body.State.WALK : Body.State.RUN;
    }

    /** Those whom an actor can hit. A monster looks only at the heroes, which keeps the cost of a crowd in line with its size. */
    List<Integer> foes(WorldView view, int actor) {
        List<Integer> foes = new ArrayList<>();
        if (role(view, actor).friendly()) {
            foes.addAll(monsters(view));
        } else {
            outing(view).party().stream().filter(hero -> isUp(view, hero)).forEach(foes::add);
        }
        return foes;
    }

    List<Integer> monsters(WorldView view) {
        List<Integer> monsters = new ArrayList<>();
        roles(view).forEach((id, role) -> {
            if (role.side() == Role.Side.MONSTER) {
                monsters.add(id);
            }
        });
        return monsters;
    }

    List<Integer> props(WorldView view, int owner, String kind) {
        List<Integer> props = new ArrayList<>();
        roles(view).forEach((id, role) -> {
            if (role.side() == Role.Side.PROP
                    && role.owner() == owner
                    && role.kind().equals(kind)) {
                props.add(id);
            }
        });
        return props;
    }

    /** The heroes that no player has. */
    List<String> freeHeroes(WorldView view) {
        List<String> free = new ArrayList<>(book.heroes().keySet());
        outing(view).heroes().forEach(actor -> free.remove(role(view, actor).kind()));
        return free;
    }

    Optional<Body> nearestFoe(WorldView view, int actor) {
        Body own = body(view, actor);
        return foes(view, actor).stream()
                .map(foe -> body(view, foe))
                .min(Comparator.comparingDouble(foe -> Math.abs(foe.x() - own.x()) + Math.abs(foe.y() - own.y())));
    }

    /** The skills that a hero may carry: its own, and those of its talents and of what it wears. */
    public List<String> known(WorldView view, String hero) {
        Progress.Career career = progress(view).career(hero);
        return Stream.of(
                        Stream.ofNullable(book.heroes().get(hero)).flatMap(own -> own.skills().stream()),
                        career.talents().stream()
                                .map(book.talents()::get)
                                .filter(Objects::nonNull)
                                .map(Book.Talent::skill),
                        new TreeMap<>(career.worn())
                                .values().stream()
                                        .map(book.items()::get)
                                        .filter(Objects::nonNull)
                                        .map(Book.Item::skill))
                .<String>flatMap(skills -> skills.filter(Objects::nonNull))
                .distinct()
                .toList();
    }

    /** The skills that a hero carries, in order. One that it no longer knows gives its place to the first that is spare. */
    public List<String> carried(WorldView view, String hero) {
        List<String> chosen = progress(view).career(hero).carried();
        List<String> known = known(view, hero);
        Deque<String> spare = new ArrayDeque<>(known);
        spare.removeAll(chosen);
        List<String> carried = new ArrayList<>();
        for (int place = 0; place < book.rules().carried(); place++) {
            String skill =
                    place < chosen.size() && known.contains(chosen.get(place)) ? chosen.get(place) : spare.poll();
            if (skill != null) {
                carried.add(skill);
            }
        }
        return carried;
    }

    /** The experience that a hero's next level takes. */
    public long needed(WorldView view, int actor) {
        String hero = role(view, actor).kind();
        // The career has the level first: an actor hears of no change once the game has ended.
        Data given = Data.EMPTY.with(
                "actor",
                new Actor.Facts(actor, hero, progress(view).career(hero).level()));
        return Math.max(1, Math.round(book.rules().experience().number(view, given)));
    }

    /** The talent points that a hero has yet to spend. */
    public int points(WorldView view, int actor) {
        long spent = progress(view).career(role(view, actor).kind()).talents().stream()
                .filter(book.talents()::containsKey)
                .count();
        return (int) (book.rules().points().number(view, actors.get(view, actor).given(actor)) - (double) spent);
    }
}
