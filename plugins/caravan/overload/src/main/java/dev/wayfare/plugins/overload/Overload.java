package dev.wayfare.plugins.overload;

import dev.wayfare.api.Condition;
import dev.wayfare.api.Data;
import dev.wayfare.api.Dialog;
import dev.wayfare.api.DialogKey;
import dev.wayfare.api.EventKey;
import dev.wayfare.api.Field;
import dev.wayfare.api.Formula;
import dev.wayfare.api.GamePlugin;
import dev.wayfare.api.Phrase;
import dev.wayfare.api.Setup;
import dev.wayfare.api.Stat;
import dev.wayfare.api.Text;
import dev.wayfare.api.Tone;
import dev.wayfare.api.WorldState;
import dev.wayfare.api.WorldView;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.pf4j.Extension;

/** Keeps the page {@code overload} open until the load fits, or until nothing that can be dropped would help. */
@Extension
public final class Overload implements GamePlugin {
    record Rules(
            @Field(fallback = "\"weight\"") Formula weight,
            @Field(fallback = "\"capacity\"") Formula capacity,
            Condition when,
            Map<String, Drop> drops) {}

    record Drop(
            Stat stat,
            Formula amount,
            @Field(given = Dropped.class) Phrase text,
            @Nullable Phrase outcome) {}

    record Dropped(double amount) {}

    record Shed(String drop, String stat, double amount) {}

    /** {@code hopeless} is whether the load would be too heavy even with everything dropped. */
    record Load(double excess, boolean hopeless) {}

    private static final DialogKey<Load> LOAD = DialogKey.of("overload", Load.class);

    private static final EventKey<Shed> SHED = EventKey.of("dropped", Shed.class);

    private boolean announces;
    private Rules rules;
    private Stat crawling;

    @Override
    public void init(Setup setup) {
        crawling = setup.use(Stat.named("crawling"));
        setup.dialog(LOAD, this::page);
        announces = setup.isFree("events/" + SHED.id());
        if (announces) {
            setup.emits(SHED);
        }
        // The input event comes after a choice's effects, so plugins earlier in the order have had their say too.
        setup.on(EventKey.INPUT, (world, input) -> {
            if (input.page().equals(LOAD.id())) {
                update(world);
            }
        });
        rules = setup.rules(Rules.class);
    }

    @Override
    public void update(WorldState world) {
        double excess = excess(world);
        if (excess <= 0 && world.is(crawling)) {
            world.set(crawling, false);
        } else if (excess > 0 && !world.hasDialog() && rules.when().holds(world)) {
            boolean hopeless = isHopeless(world);
            if (!hopeless || !world.is(crawling)) {
                world.set(crawling, false);
                world.open(LOAD, new Load(excess, hopeless));
            }
        }
    }

    private double excess(WorldView view) {
        return rules.weight().number(view) - rules.capacity().number(view);
    }

    /** Weight is any formula, so the only way to know is to drop everything, look, and pick it up again. */
    private boolean isHopeless(WorldState world) {
        Map<Stat, Double> held = new LinkedHashMap<>();
        rules.drops().values().forEach(drop -> held.put(drop.stat(), world.get(drop.stat())));
        held.forEach((stat, amount) -> world.set(stat, Math.min(0, amount)));
        boolean hopeless = excess(world) > 0;
        held.forEach(world::set);
        return hopeless;
    }

    private Dialog page(WorldView view, Load load) {
        Dialog page = Dialog.saying(Text.of("overload.text", "excess", Math.ceil(load.excess())));
        for (Map.Entry<String, Drop> entry : rules.drops().entrySet()) {
            Drop drop = entry.getValue();
            double most = drop.amount().number(view);
            double amount = Math.min(most, view.get(drop.stat()));
            Text label = drop.text().text(view, Data.of(new Dropped(amount > 0 ? amount : most)));
            page = page.choice(entry.getKey(), label, world -> drop(entry.getKey(), drop, amount, world))
                    .lockedUnless(amount > 0, Text.of("overload.none"));
        }
        boolean stuck =
                page.options().stream().noneMatch(option -> option.choice().open());
        return load.hopeless() || stuck
                ? page.choice("crawl", Text.of("overload.crawl"), world -> world.set(crawling, true))
                : page;
    }

    private void drop(String id, Drop drop, double amount, WorldState world) {
        world.add(drop.stat(), -amount);
        if (drop.outcome() != null) {
            world.log(drop.outcome().text(world, Data.of(new Dropped(amount))), Tone.BAD);
        }
        if (announces) {
            world.emit(SHED, new Shed(id, drop.stat().name(), amount));
        }
    }
}
