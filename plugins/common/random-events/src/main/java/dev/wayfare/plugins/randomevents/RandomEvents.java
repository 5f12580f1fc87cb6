package dev.wayfare.plugins.randomevents;

import static java.util.Objects.requireNonNullElse;

import dev.wayfare.api.Condition;
import dev.wayfare.api.Data;
import dev.wayfare.api.Field;
import dev.wayfare.api.Formula;
import dev.wayfare.api.GamePlugin;
import dev.wayfare.api.Phrase;
import dev.wayfare.api.Pool;
import dev.wayfare.api.Setup;
import dev.wayfare.api.Stat;
import dev.wayfare.api.Tone;
import dev.wayfare.api.WorldState;
import org.jspecify.annotations.Nullable;
import org.pf4j.Extension;

/** Now and then draws an entry of {@code random-events.json}, changes its stat and logs the real change. */
@Extension
public final class RandomEvents implements GamePlugin {
    record Rules(
            @Field(fallback = "1") Formula perDay,
            @Field(fallback = "100") Formula ticksPerDay,
            Condition when) {}

    record Happening(
            Condition when,
            @Field(fallback = "1") Formula weight,
            Stat stat,
            Formula value,
            @Nullable Tone tone,
            @Field(given = Change.class) Phrase text) {}

    record Change(double amount) {}

    private Rules rules;
    private Pool<Happening> pool;

    @Override
    public void init(Setup setup) {
        pool = setup.pool(setup.content("random-events", Happening.class), Happening::when, Happening::weight);
        setup.firing(Happening.class, (world, happening) -> happen(happening, world));
        rules = setup.rules(Rules.class);
    }

    @Override
    public void update(WorldState world) {
        double chance = rules.perDay().number(world) / rules.ticksPerDay().number(world);
        if (world.random().chance(chance) && rules.when().holds(world)) {
            pool.draw(world).ifPresent(happening -> happen(happening, world));
        }
    }

    private static void happen(Happening happening, WorldState world) {
        double value = happening.value().number(world);
        double before = world.get(happening.stat());
        int size = world.random().between(1, (int) Math.max(1, Math.abs(value)));
        world.add(happening.stat(), Math.signum(value) * size);
        double amount = Math.abs(world.get(happening.stat()) - before);
        if (amount > 0) {
            Tone tone = requireNonNullElse(happening.tone(), value > 0 ? Tone.GOOD : Tone.BAD);
            world.log(happening.text().text(world, Data.of(new Change(amount))), tone);
        }
    }
}
