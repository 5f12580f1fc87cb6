package dev.wayfare.plugins.charisma;

import dev.wayfare.api.Formula;
import dev.wayfare.api.GamePlugin;
import dev.wayfare.api.Setup;
import dev.wayfare.api.Stat;
import dev.wayfare.api.Text;
import dev.wayfare.api.Tone;
import dev.wayfare.api.WorldState;
import org.pf4j.Extension;

/** Adds a bribe to the bandits' page. The stat, and the term on {@code talk_chance}, are content in this jar. */
@Extension
public final class Charisma implements GamePlugin {
    /** The part of the page's context that the price needs. No class of the bandits plugin is used. */
    record Meeting(Gang gang) {}

    record Gang(int people) {}

    private static final Stat CHARISMA = Stat.named("charisma");
    private static final Stat MONEY = Stat.named("money");

    @Override
    public void init(Setup setup) {
        setup.use(CHARISMA);
        setup.use(MONEY);
        Formula bribe = setup.formula("bribe_price", Meeting.class);
        setup.amend("bandits-meet", (view, context, page) -> {
            double price = bribe.number(view, context);
            return page.choice("bribe", Text.of("charisma.bribe", "price", price), world -> pay(price, world))
                    .lockedUnless(view.get(MONEY) >= price, Text.of("charisma.poor"));
        });
    }

    private static void pay(double price, WorldState world) {
        world.add(MONEY, -price);
        world.add(CHARISMA, 1);
        world.log(Text.of("charisma.bribed", "price", price), Tone.NEUTRAL);
    }
}
