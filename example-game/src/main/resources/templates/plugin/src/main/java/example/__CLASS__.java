package example;

import dev.wayfare.api.Dialog;
import dev.wayfare.api.DialogKey;
import dev.wayfare.api.Field;
import dev.wayfare.api.Formula;
import dev.wayfare.api.GamePlugin;
import dev.wayfare.api.Setup;
import dev.wayfare.api.Stat;
import dev.wayfare.api.Text;
import dev.wayfare.api.WorldState;

/** Now and then, offers the player some luck. One instance serves many games, so its fields hold no game's state. */
public final class __CLASS__ implements GamePlugin {
    /** What any mod can set under "__ID__" in content/rules.json. */
    record Rules(@Field(fallback = "0.01") Formula chance) {}

    /** What is saved while the page is open. */
    record Find(int coins) {}

    private static final Stat LUCK = Stat.named("__WORD___luck");
    private static final DialogKey<Find> FIND = DialogKey.of("__ID__-find", Find.class);

    private Rules rules;

    @Override
    public void init(Setup setup) {
        setup.use(LUCK);
        setup.dialog(FIND, (view, find) -> Dialog.saying(Text.of("__ID__.found", "coins", find.coins()))
                .choice("take", Text.of("__ID__.take"), world -> world.add(LUCK, find.coins()))
                .choice("leave", Text.of("__ID__.leave")));
        rules = setup.rules(Rules.class);
    }

    @Override
    public void update(WorldState world) {
        if (world.random().chance(rules.chance().number(world))) {
            world.open(FIND, new Find(world.random().between(1, 3)));
        }
    }
}
