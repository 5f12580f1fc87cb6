package dev.wayfare.core.world;

import dev.wayfare.api.Action;
import dev.wayfare.api.EventKey;
import dev.wayfare.api.Input;
import dev.wayfare.api.Setup;
import dev.wayfare.api.Text;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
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
        world.rules.actions.forEach(
                (id, offer) -> ask(world, id, offer, 1).ifPresent(action -> actions.put(id, action)));
        idle = Collections.unmodifiableMap(actions);
    }

    /** What a player is offered, as every mod has revised it. If that throws, the world's current mod is the one that did. */
    static Optional<Action> ask(World world, String id, Rulebook.Owned<Rulebook.Offer> offer, int player) {
        world.mod = offer.mod();
        Optional<Action> action = offer.code().offer().apply(world, player);
        for (Rulebook.Owned<Setup.Revision<Action>> revision :
                world.rules.actionRevisions.getOrDefault(id, List.of())) {
            world.mod = revision.mod();
            action = action.flatMap(old -> revision.code().apply(world, player, old));
        }
        return action;
    }

    /** Checks an action against its offer, which {@code known} says is in {@link #idle}, and runs its effect. */
    EventKey.Handled take(Input.Act act, boolean known) {
        Rulebook.Owned<Rulebook.Offer> offer = world.rules.actions.get(act.action());
        world.freeze();
        Optional<Action> action = offer == null || known
                ? Optional.ofNullable(idle.get(act.action()))
                : ask(world, act.action(), offer, act.player());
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
