package dev.wayfare.gdx;

import dev.wayfare.api.Action;
import dev.wayfare.api.Choice;
import dev.wayfare.api.Data;
import dev.wayfare.api.Game;
import dev.wayfare.api.Input;
import java.util.ArrayList;
import java.util.List;

/** Something that the player can pick, and the input that picks it. */
record Offer(Choice choice, Input input) {
    /** The open dialog's choices, or else the towns to travel to. */
    static List<Offer> in(Game game) {
        List<Offer> offers = new ArrayList<>();
        game.prompt().ifPresent(prompt -> {
            for (Choice choice : prompt.choices()) {
                offers.add(new Offer(choice, Input.Answer.to(prompt, choice.id())));
            }
        });
        Action travel = game.actions(1).get("travel");
        if (travel != null && travel.open() && travel.parameters().get(0) instanceof Action.OneOf towns) {
            for (Choice town : towns.choices()) {
                offers.add(new Offer(town, new Input.Act("travel", Data.EMPTY.with(towns.name(), town.id()), 1)));
            }
        }
        return offers;
    }
}
