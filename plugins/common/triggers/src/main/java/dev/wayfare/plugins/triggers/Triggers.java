package dev.wayfare.plugins.triggers;

import dev.wayfare.api.Condition;
import dev.wayfare.api.Data;
import dev.wayfare.api.Effect;
import dev.wayfare.api.Field;
import dev.wayfare.api.GamePlugin;
import dev.wayfare.api.Phrase;
import dev.wayfare.api.Setup;
import dev.wayfare.api.Slice;
import dev.wayfare.api.Tone;
import dev.wayfare.api.WorldState;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.pf4j.Extension;

/** Runs each entry of {@code triggers.json} at its event, in the order written. */
@Extension
public final class Triggers implements GamePlugin {
    record Trigger(
            String id,
            @Field(refers = Field.EVENTS) String on,
            Condition when,
            boolean once,
            @Field(name = "do") Effect effect,
            @Nullable Phrase text,
            @Field(fallback = "\"neutral\"") Tone tone) {}

    record Spent(Set<String> triggers) {}

    private static final Slice<Spent> SPENT = Slice.of("spent", new Spent(Set.of()));

    @Override
    public void init(Setup setup) {
        setup.own(SPENT);
        setup.firing(Trigger.class, (world, trigger) -> run(trigger, world, Data.EMPTY));
        for (Trigger trigger : setup.content("triggers", Trigger.class).values()) {
            setup.on(trigger.on(), (world, event) -> fire(trigger, world, event.given()));
        }
    }

    private static void fire(Trigger trigger, WorldState world, Data given) {
        if ((trigger.once() && world.get(SPENT).triggers().contains(trigger.id()))
                || !trigger.when().holds(world, given)) {
            return;
        }
        if (trigger.once()) {
            Set<String> spent = new TreeSet<>(world.get(SPENT).triggers());
            spent.add(trigger.id());
            world.set(SPENT, new Spent(spent));
        }
        run(trigger, world, given);
    }

    private static void run(Trigger trigger, WorldState world, Data given) {
        world.cite(trigger);
        trigger.effect().run(world, given, trigger.text(), trigger.tone());
    }
}
