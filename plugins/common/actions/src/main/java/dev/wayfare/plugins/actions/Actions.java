package dev.wayfare.plugins.actions;

import dev.wayfare.api.Action;
import dev.wayfare.api.Condition;
import dev.wayfare.api.Data;
import dev.wayfare.api.Effect;
import dev.wayfare.api.Field;
import dev.wayfare.api.GamePlugin;
import dev.wayfare.api.Phrase;
import dev.wayfare.api.Setup;
import dev.wayfare.api.Text;
import dev.wayfare.api.Tone;
import dev.wayfare.api.WorldState;
import dev.wayfare.api.WorldView;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.pf4j.Extension;

/** Offers each entry of {@code actions.json} whenever no dialog is open. */
@Extension
public final class Actions implements GamePlugin {
    record Rules(@Field(fallback = "false") Condition idle) {}

    record Entry(
            Phrase text,
            Condition when,
            Condition requires,
            @Nullable Phrase locked,
            @Field(name = "do") Effect effect,
            @Nullable Phrase outcome,
            @Field(fallback = "\"neutral\"") Tone tone) {

        Optional<Action> offer(WorldView view) {
            if (!when.holds(view)) {
                return Optional.empty();
            }
            Text lock = requires.holds(view) ? null : locked == null ? Text.of("engine.locked") : locked.text(view);
            return Optional.of(new Action(text.text(view), List.of(), lock));
        }

        void take(WorldState world) {
            world.cite(this);
            effect.run(world, Data.EMPTY, outcome, tone);
        }
    }

    @Override
    public void init(Setup setup) {
        setup.content("actions", Entry.class)
                .forEach((id, entry) ->
                        setup.action(id, (view, player) -> entry.offer(view), (world, act) -> entry.take(world)));
        setup.firing(Entry.class, (world, entry) -> entry.take(world));
        setup.holdWhile(setup.rules(Rules.class).idle()::holds);
    }
}
