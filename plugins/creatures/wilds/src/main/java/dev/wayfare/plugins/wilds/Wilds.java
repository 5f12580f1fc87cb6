package dev.wayfare.plugins.wilds;

import dev.wayfare.api.Breakdown;
import dev.wayfare.api.Data;
import dev.wayfare.api.EventKey;
import dev.wayfare.api.Field;
import dev.wayfare.api.Formula;
import dev.wayfare.api.GamePlugin;
import dev.wayfare.api.Panel;
import dev.wayfare.api.Pool;
import dev.wayfare.api.Setup;
import dev.wayfare.api.Slice;
import dev.wayfare.api.Text;
import dev.wayfare.api.WorldState;
import dev.wayfare.api.WorldView;
import dev.wayfare.plugins.creatures.Creature;
import dev.wayfare.plugins.creatures.Creatures;
import dev.wayfare.plugins.creatures.Rarity;
import java.util.Optional;
import java.util.stream.Collectors;
import org.pf4j.Extension;

/** Gives content the verbs to meet a wild creature, to try to catch it, and to let it go. */
@Extension
public final class Wilds implements GamePlugin {
    record Rules(
            @Field(fallback = "\"wild_catch()\"") Formula chance,
            @Field(fallback = "1") Formula level,

            @Field(fallback = "\"rarity.weight\"", given = Candidate.class)
            Formula weight) {}

    record Candidate(Odds rarity) {}

    record Odds(String id, double weight, int rank) {}

    /** The creature that is being faced. There is none while the seed is empty. */
    record Facing(String seed, int level) {}

    record Aptitude(@Field(refers = "aptitudes") String aptitude) {}

    private static final Facing NOBODY = new Facing("", 0);
    private static final Slice<Facing> FACING = Slice.of("facing", NOBODY);
    private static final EventKey<Creatures.About> BROKE_FREE =
            EventKey.of("creature-broke-free", Creatures.About.class);
    private static final EventKey<Creatures.About> GONE = EventKey.of("creature-gone", Creatures.About.class);

    private Creatures creatures;
    private Rules rules;
    private Pool<Rarity> rarities;

    @Override
    public void init(Setup setup) {
        creatures = setup.plugin(Creatures.class);
        rules = setup.rules(Rules.class);
        rarities = setup.pool(
                creatures.bestiary().rarities().stream().collect(Collectors.toMap(Rarity::id, rarity -> rarity)),
                rarity -> (view, given) -> true,
                rarity -> rules.weight()
                        .given(Data.of(new Candidate(new Odds(rarity.id(), rarity.weight(), rarity.rank())))));
        setup.own(FACING);
        setup.emits(BROKE_FREE);
        setup.emits(GONE);

        Class<EventKey.Nothing> none = EventKey.Nothing.class;
        setup.verb("meet_wild", none, (world, no) -> meet(world));
        setup.verb("catch_wild", none, (world, no) -> wild(world).ifPresent(wild -> tryToCatch(world, wild)));
        setup.verb("lose_wild", none, (world, no) -> wild(world).ifPresent(wild -> part(world, GONE, wild)));
        setup.function(
                "wild_here",
                none,
                Boolean.class,
                (view, no) -> !view.get(FACING).seed().isEmpty());
        setup.function(
                "wild_name",
                none,
                Text.class,
                (view, no) -> wild(view).map(Creature::name).orElse(Text.verbatim("")));
        setup.function(
                "wild_rank",
                none,
                Integer.class,
                (view, no) -> wild(view).map(wild -> wild.rarity().rank()).orElse(0));
        setup.function(
                "wild_catch",
                none,
                Double.class,
                (view, no) -> wild(view).map(wild -> wild.rarity().chance()).orElse(0.0));
        setup.function(
                "wild_aptitude",
                Aptitude.class,
                Integer.class,
                (view, asked) -> wild(view)
                        .map(wild -> wild.aptitudes().get(asked.aptitude()))
                        .orElse(0));
        setup.function("matchup", none, Integer.class, (view, no) -> matchup(view));

        setup.panel("scene", view -> creatures.scene(view, wild(view)));
        setup.panel(
                "catch",
                view -> wild(view)
                        .map(wild -> new Panel.Forecast(Text.of("wilds.chance"), Panel.Format.PERCENT, chance(view))));
    }

    /** The wild creature that is being faced. */
    public Optional<Creature> wild(WorldView view) {
        Facing facing = view.get(FACING);
        return facing.seed().isEmpty()
                ? Optional.empty()
                : Optional.of(creatures.bestiary().creature(view, facing.seed(), facing.level()));
    }

    /** 1 if the companion's element beats the wild creature's, -1 if it is beaten, and otherwise 0. */
    public int matchup(WorldView view) {
        return wild(view)
                .flatMap(wild ->
                        creatures.companion(view).map(own -> own.element().against(wild.element())))
                .orElse(0);
    }

    /** The odds that the next try rolls. */
    public Breakdown chance(WorldView view) {
        return rules.chance().explain(view, Data.EMPTY).clamp(0, 1);
    }

    private void meet(WorldState world) {
        rarities.draw(world).ifPresent(rarity -> {
            // How many seeds must be tried depends on the content, so that has a stream of its own.
            String seed = creatures.journal().newSeed(world, rarity, world.random("seeds"));
            world.set(FACING, new Facing(seed, (int)
                    Math.max(1, Math.round(rules.level().number(world)))));
            world.emit(Creatures.SIGHTED, Creatures.about(wild(world).orElseThrow()));
        });
    }

    private void tryToCatch(WorldState world, Creature wild) {
        if (world.roll(chance(world))) {
            part(world, Creatures.CAUGHT, wild);
        } else {
            world.emit(BROKE_FREE, Creatures.about(wild));
        }
    }

    private static void part(WorldState world, EventKey<Creatures.About> how, Creature wild) {
        world.set(FACING, NOBODY);
        world.emit(how, Creatures.about(wild));
    }
}
