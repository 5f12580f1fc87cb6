package dev.wayfare.lab;

import dev.wayfare.api.Action;
import dev.wayfare.api.Condition;
import dev.wayfare.api.Data;
import dev.wayfare.api.Effect;
import dev.wayfare.api.EventKey;
import dev.wayfare.api.Field;
import dev.wayfare.api.GamePlugin;
import dev.wayfare.api.Setup;
import dev.wayfare.api.Stat;
import dev.wayfare.api.Text;
import dev.wayfare.api.WorldState;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;

/** Adds actions to the {@link Fair}, and counts the steps of all games and forks. An action with an amount leaves it in {@code luck}. */
final class Stall implements GamePlugin {
    record Offer(
            Condition when,
            @Field(fallback = "0") int upTo,
            @Field(name = "do") Effect effect) {}

    private final AtomicLong steps;

    private Stall(AtomicLong steps) {
        this.steps = steps;
    }

    static Rig rig(String booths, String offers, AtomicLong steps) {
        return Fair.rig(booths)
                .content("stats", "{'coins': {}, 'luck': {}, 'a': {}, 'b': {}}")
                .content("offers", "{" + offers + "}")
                .with(builder -> builder.plugin("stall", () -> new Stall(steps)))
                .file("mod.json", "{'id': 'rig', 'version': '1', 'setting': true, 'plugins': ['fair', 'stall']}");
    }

    @Override
    public void init(Setup setup) {
        setup.on(EventKey.TICK, (world, tick) -> steps.incrementAndGet());
        setup.on(EventKey.INPUT, (world, input) -> steps.incrementAndGet());
        setup.content("offers", Offer.class).forEach((id, offer) -> {
            Text text = Text.verbatim(id);
            Action action = offer.upTo() == 0
                    ? Action.of(text)
                    : Action.of(text, new Action.Range("amount", text, 0, offer.upTo(), true));
            setup.action(
                    id,
                    (view, player) -> offer.when().holds(view) ? Optional.of(action) : Optional.empty(),
                    (world, act) -> take(offer, world, act.arguments()));
        });
    }

    private static void take(Offer offer, WorldState world, Data arguments) {
        if (arguments.get("amount") instanceof Number amount) {
            world.set(Stat.named("luck"), amount.doubleValue());
        }
        offer.effect().run(world, Data.EMPTY);
    }
}
