package dev.wayfare.core.world;

import dev.wayfare.api.Action;
import dev.wayfare.api.EventKey;
import dev.wayfare.api.Input;
import dev.wayfare.api.Text;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/** The actions that mods offer, and the taking of one. */
final class ActionOffers {
    private final World world;

    /** While the game is idle, what the first player is offered. The step that made it idle has had to ask. */
    Map<String, Action> idle = Map.of();

    ActionOffers(World world) {
        this.world = world;
    }

    void askAll() {
        Map<String, Action> actions = new LinkedHashMap<>();
        world.rules.actions.forEach((id, offer) -> ask(offer, 1).ifPresent(action -> actions.put(id, action)));
        idle = Collections.unmodifiableMap(actions);
    }

    private Optional<Action> ask(Rulebook.Owned<Rulebook.Offer> offer, int player) {
        world.mod = offer.mod();
        return offer.code().offer().apply(world, player);
    }

    /** Checks an action against its offer, which {@code known} says is in {@link #idle}, and runs its effect. */
    EventKey.Handled take(Input.Act act, boolean known) {
        Rulebook.Owned<Rulebook.Offer> offer = world.rules.actions.get(act.action());
        world.freeze();
        Optional<Action> action =
                offer == null || known ? Optional.ofNullable(idle.get(act.action())) : ask(offer, act.player());
        if (offer == null || action.isEmpty()) {
            throw new Refusal(Text.of("engine.refused.action", "action", act.action()));
        }
        Text objection = Arguments.objection(action.get(), act.arguments());
        if (objection != null) {
            throw new Refusal(objection);
        }
        world.begin();
        world.inputs++;
        world.run(offer.mod());
        offer.code().effect().accept(world, act);
        return new EventKey.Handled("", "", act.action(), act.player());
    }
}
