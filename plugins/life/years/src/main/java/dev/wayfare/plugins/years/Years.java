package dev.wayfare.plugins.years;

import dev.wayfare.api.Action;
import dev.wayfare.api.Choice;
import dev.wayfare.api.Condition;
import dev.wayfare.api.Data;
import dev.wayfare.api.Effect;
import dev.wayfare.api.EventKey;
import dev.wayfare.api.Field;
import dev.wayfare.api.Formula;
import dev.wayfare.api.GamePlugin;
import dev.wayfare.api.Phrase;
import dev.wayfare.api.Setup;
import dev.wayfare.api.Slice;
import dev.wayfare.api.Stat;
import dev.wayfare.api.Text;
import dev.wayfare.api.WorldState;
import dev.wayfare.api.WorldView;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.pf4j.Extension;

/** Passes each tick's years one by one, each spent on the entry of {@code focuses.json} that the player has set. */
@Extension
public final class Years implements GamePlugin {
    record Rules(
            @Field(fallback = "1") Formula perTick,
            @Field(fallback = "100") Formula lifespan,
            @Field(name = "do") Effect effect) {}

    record Focus(
            String id,
            Condition when,
            Phrase name,
            @Nullable Phrase hint,
            @Field(name = "do") Effect effect) {}

    /** The focus that was last set, or an empty string. */
    record Chosen(@Field(refers = "focuses") String focus) {}

    /** The most that one tick passes, so that no formula can keep it from returning. */
    private static final int MOST_YEARS = 10_000;

    private static final EventKey<EventKey.Nothing> YEAR = EventKey.of("year");
    private static final Slice<Chosen> CHOSEN = Slice.of("focus", new Chosen(""));

    private Rules rules;
    private Map<String, Focus> focuses;
    private Stat age;

    @Override
    public void init(Setup setup) {
        age = setup.use(Stat.named("age"));
        focuses = setup.content("focuses", Focus.class);
        setup.own(CHOSEN);
        setup.emits(YEAR);
        setup.action(
                "focus",
                (view, player) -> offer(view),
                (world, act) -> world.set(CHOSEN, act.arguments().as(Chosen.class)));
        setup.function("focused", Chosen.class, Boolean.class, (view, asked) -> isCurrent(asked.focus(), view));
        setup.verb("focus", Chosen.class, (world, chosen) -> world.set(CHOSEN, chosen));
        setup.firing(Focus.class, (world, focus) -> world.set(CHOSEN, new Chosen(focus.id())));
        rules = setup.rules(Rules.class);
    }

    @Override
    public void update(WorldState world) {
        double years = Math.min(rules.perTick().number(world), MOST_YEARS);
        for (int passed = 1; passed <= years && goesOn(world); passed++) {
            world.add(age, 1);
            rules.effect().run(world, Data.EMPTY);
            Focus focus = current(world);
            if (focus != null) {
                world.cite(focus);
                focus.effect().run(world, Data.EMPTY);
            }
            world.emit(YEAR, new EventKey.Nothing());
        }
    }

    private boolean goesOn(WorldView view) {
        return view.get(age) + 1 <= rules.lifespan().number(view)
                && view.ending().isEmpty()
                && !view.hasDialog();
    }

    /** The one that was set, while its condition holds, or else the first whose condition does. */
    private @Nullable Focus current(WorldView view) {
        Focus chosen = focuses.get(view.get(CHOSEN).focus());
        if (chosen != null && chosen.when().holds(view)) {
            return chosen;
        }
        for (Focus focus : focuses.values()) {
            if (focus.when().holds(view)) {
                return focus;
            }
        }
        return null;
    }

    private boolean isCurrent(String id, WorldView view) {
        Focus focus = current(view);
        return focus != null && focus.id().equals(id);
    }

    private Optional<Action> offer(WorldView view) {
        List<Choice> choices = focuses.values().stream()
                .filter(focus -> focus.when().holds(view))
                .map(focus -> new Choice(
                        focus.id(),
                        focus.name().text(view),
                        focus.hint() == null ? null : focus.hint().text(view),
                        isCurrent(focus.id(), view) ? Text.of("years.current") : null,
                        null))
                .toList();
        Text label = Text.of("years.focus");
        return choices.size() < 2
                ? Optional.empty()
                : Optional.of(Action.of(label, new Action.OneOf("focus", label, choices)));
    }
}
