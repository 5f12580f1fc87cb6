package dev.wayfare.plugins.triggers;

import dev.wayfare.api.Condition;
import dev.wayfare.api.Data;
import dev.wayfare.api.Effect;
import dev.wayfare.api.Event;
import dev.wayfare.api.EventKey;
import dev.wayfare.api.Field;
import dev.wayfare.api.GamePlugin;
import dev.wayfare.api.Phrase;
import dev.wayfare.api.Setup;
import dev.wayfare.api.Slice;
import dev.wayfare.api.Tone;
import dev.wayfare.api.Watch;
import dev.wayfare.api.WorldState;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Set;
import java.util.stream.Collectors;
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
        setup.content("triggers", Trigger.class).values().stream()
                .collect(Collectors.groupingBy(Trigger::on, LinkedHashMap::new, Collectors.toList()))
                .forEach((id, listed) -> {
                    Trigger[] triggers = listed.toArray(Trigger[]::new);
                    Watch watch = setup.watch(listed.stream().map(Trigger::when).toList());
                    setup.on(id, (world, event) -> fire(triggers, watch, world, event));
                });
    }

    /** A game may have hundreds at one event, of which few fire. Any that does may spend others, or end the game. */
    private static void fire(Trigger[] triggers, Watch watch, WorldState world, Event event) {
        Data given = event.given();
        Set<String> spent = null;
        for (int i = watch.next(world, 0); i >= 0; i = watch.next(world, i + 1)) {
            Trigger trigger = triggers[i];
            if (trigger.once()) {
                spent = spent == null ? world.get(SPENT).triggers() : spent;
                if (spent.contains(trigger.id())) {
                    continue;
                }
            }
            if (trigger.when().holds(world, given)) {
                spend(trigger, world);
                run(trigger, world, given);
                spent = null;
                if (world.ending().isPresent() && !event.id().equals(EventKey.END.id())) {
                    return;
                }
            }
        }
    }

    private static void spend(Trigger trigger, WorldState world) {
        if (trigger.once()) {
            Set<String> spent = new HashSet<>(world.get(SPENT).triggers());
            spent.add(trigger.id());
            world.set(SPENT, new Spent(spent));
        }
    }

    private static void run(Trigger trigger, WorldState world, Data given) {
        world.cite(trigger);
        trigger.effect().run(world, given, trigger.text(), trigger.tone());
    }
}
