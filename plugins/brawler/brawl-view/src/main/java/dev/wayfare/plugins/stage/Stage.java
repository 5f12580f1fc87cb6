package dev.wayfare.plugins.stage;

import static java.util.Objects.requireNonNull;

import dev.wayfare.api.Action;
import dev.wayfare.api.Data;
import dev.wayfare.api.GamePlugin;
import dev.wayfare.api.Panel;
import dev.wayfare.api.Setup;
import dev.wayfare.api.Text;
import dev.wayfare.api.WorldView;
import dev.wayfare.plugins.actors.Actor;
import dev.wayfare.plugins.actors.Actors;
import dev.wayfare.plugins.actors.Status;
import dev.wayfare.plugins.brawl.Arena;
import dev.wayfare.plugins.brawl.Body;
import dev.wayfare.plugins.brawl.Brawl;
import dev.wayfare.plugins.brawl.Deed;
import dev.wayfare.plugins.brawl.Level;
import dev.wayfare.plugins.brawl.Outing;
import dev.wayfare.plugins.brawl.Progress;
import dev.wayfare.plugins.brawl.Role;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pf4j.Extension;

/** Shows the panel {@code fight}. Its members change at very different rates, and a browser is sent only those that do. */
@Extension
public final class Stage implements GamePlugin {
    /** {@code age} counts its own ticks, so that an animation keeps to its clock. */
    private record Sprite(
            int id,
            String figure,
            int owner,
            double x,
            double y,
            int facing,
            Body.State state,
            long age,
            double health,
            @Nullable String skill,
            int elapsed,
            double power,
            List<String> statuses) {}

    private record Button(String skill, boolean ready, long cooldown) {}

    /** What changes in a fight. */
    private record Gauges(int player, int actor, int pace, List<Panel.Row> meters, List<Button> buttons) {}

    /** What changes now and then. A player with no hero has only {@code actions}. */
    private record Sheet(
            int player,
            Map<String, Action> actions,
            @Nullable String hero,
            Progress.@Nullable Career career,
            long needed,
            int points,
            List<String> carried,
            List<Panel.Row> attributes) {}

    /** {@code weather} is the statuses of the level itself. */
    private record Shown(
            long tick,
            Outing outing,
            @Nullable Data level,
            List<String> weather,
            List<Sprite> sprites,
            List<Gauges> gauges,
            List<Sheet> sheets,
            Map<String, Integer> bag,
            List<String> cleared,
            Data book,
            Map<String, Text> words) {}

    private static final Map<String, Text> WORDS = Pattern.compile(" ")
            .splitAsStream(
                    "levels heroes gear craft talents skills keys menu close player join level experience wave onward combo"
                            + " cleared defeat worn empty bag no-gear no-parts points carried known run walk jump drop attack ultimate gamepad keys-help camp retreat-help")
            .collect(Collectors.toUnmodifiableMap(word -> word, word -> Text.of("stage." + word)));

    private static final Panel PLAIN =
            new Panel.Cards(null, List.of(new Panel.Card(null, null, Text.of("stage.needs-browser"))));

    private Actors actors;
    private Brawl brawl;
    private Arena arena;

    @Override
    public void init(Setup setup) {
        actors = setup.plugin(Actors.class);
        brawl = setup.plugin(Brawl.class);
        arena = brawl.arena();
        setup.panel("fight", view -> Optional.of(new Panel.Custom("brawl/main.js", Data.of(shown(view)), PLAIN)));
    }

    private Shown shown(WorldView view) {
        Outing outing = arena.outing(view);
        Level level = arena.level(view);
        List<Integer> players =
                IntStream.rangeClosed(1, arena.book().rules().players()).boxed().toList();
        Pages pages = new Pages(arena.book(), view);
        return new Shown(
                view.ticks(),
                outing,
                level == null ? null : pages.level(level),
                statuses(actors.get(view, outing.stage())),
                arena.roles(view).entrySet().stream()
                        .map(each -> sprite(view, each.getKey(), each.getValue()))
                        .toList(),
                players.stream()
                        .filter(player -> hero(view, player) != null)
                        .map(player -> gauges(view, player))
                        .toList(),
                players.stream().map(player -> sheet(view, player)).toList(),
                arena.progress(view).bag(),
                arena.progress(view).cleared(),
                pages.all(actors.statuses()),
                WORDS);
    }

    private Sprite sprite(WorldView view, int id, Role role) {
        Body body = arena.body(view, id);
        Actor actor = actors.get(view, id);
        Deed deed = arena.deed(view, id);
        return new Sprite(
                id,
                role.figure(),
                role.owner(),
                Math.rint(body.x() * 10) / 10,
                Math.rint(body.y() * 10) / 10,
                body.facing(),
                arena.state(view, id),
                actors.age(view, id),
                Math.ceil(100 * actors.meter(actor, "health") / Math.max(1, actor.get("max_health"))) / 100,
                deed == null ? null : deed.skill(),
                deed == null ? 0 : deed.elapsed(),
                deed == null ? 0 : deed.power(),
                statuses(actor));
    }

    private static List<String> statuses(Actor actor) {
        return actor.held().stream()
                .filter(held -> held.group().equals(Status.GROUP))
                .map(Actor.Held::id)
                .toList();
    }

    private @Nullable String hero(WorldView view, int player) {
        Role role = arena.roles(view).get(arena.outing(view).hero(player));
        return role != null && arena.book().heroes().containsKey(role.kind()) ? role.kind() : null;
    }

    /** The buttons are the carried skills, and last the ultimate. */
    private Gauges gauges(WorldView view, int player) {
        int actor = arena.outing(view).hero(player);
        String hero = requireNonNull(hero(view, player));
        return new Gauges(
                player,
                actor,
                arena.body(view, actor).pace(),
                actors.meters(view, actor),
                Stream.concat(
                                arena.carried(view, hero).stream(),
                                Stream.of(requireNonNull(arena.book().heroes().get(hero))
                                        .ultimate()))
                        .map(skill -> new Button(
                                skill, arena.isReady(view, actor, skill), arena.cooldown(view, actor, skill)))
                        .toList());
    }

    private Sheet sheet(WorldView view, int player) {
        int actor = arena.outing(view).hero(player);
        String hero = hero(view, player);
        return hero == null
                ? new Sheet(player, brawl.actions(view, player), null, null, 0, 0, List.of(), List.of())
                : new Sheet(
                        player,
                        brawl.actions(view, player),
                        hero,
                        arena.progress(view).career(hero),
                        arena.needed(view, actor),
                        arena.points(view, actor),
                        arena.carried(view, hero),
                        actors.attributes(view, actor));
    }
}
