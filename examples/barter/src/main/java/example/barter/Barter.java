package example.barter;

import static java.util.Objects.requireNonNull;

import dev.wayfare.api.Dialog;
import dev.wayfare.api.DialogKey;
import dev.wayfare.api.Field;
import dev.wayfare.api.GamePlugin;
import dev.wayfare.api.Phrase;
import dev.wayfare.api.Setup;
import dev.wayfare.api.Stat;
import dev.wayfare.api.Text;
import dev.wayfare.api.WorldState;
import dev.wayfare.api.WorldView;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.pf4j.Extension;

/** Plays in place of {@code shops}, as its mod.json says. The setting's traders stay, but they only swap. */
@Extension
public final class Barter implements GamePlugin {
    /** The fields of shops.json that this needs. The goods and prices there are left alone. */
    record Trader(
            Phrase name,
            @Field(refers = Field.ASSETS) @Nullable String image) {}

    record Visit(String trader) {}

    private static final DialogKey<Visit> VISIT = DialogKey.of("barter", Visit.class);
    private static final Stat CARGO = Stat.named("cargo");
    private static final Stat FOOD = Stat.named("food");
    private static final int CARGO_GIVEN = 20;
    private static final int FOOD_TAKEN = 40;

    private Map<String, Trader> traders;

    @Override
    public void init(Setup setup) {
        setup.use(CARGO);
        setup.use(FOOD);
        traders = setup.read("shops", Trader.class);
        setup.dialog(VISIT, this::page);
        setup.on("day", (world, event) -> {
            if (!traders.isEmpty() && world.random().chance(0.25)) {
                world.open(VISIT, new Visit(world.random().pick(List.copyOf(traders.keySet()))));
            }
        });
    }

    private Dialog page(WorldView view, Visit visit) {
        Trader trader = requireNonNull(traders.get(visit.trader()), visit.trader());
        return Dialog.saying(Text.of("barter.greeting"))
                .titled(trader.name().text(view))
                .picturing(trader.image())
                .choice("swap", Text.of("barter.swap", "cargo", CARGO_GIVEN, "food", FOOD_TAKEN), Barter::swap)
                .lockedUnless(view.get(CARGO) >= CARGO_GIVEN, Text.of("barter.short"))
                .choice("leave", Text.of("barter.leave"));
    }

    private static void swap(WorldState world) {
        world.add(CARGO, -CARGO_GIVEN);
        world.add(FOOD, FOOD_TAKEN);
    }
}
