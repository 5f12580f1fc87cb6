package old;

import dev.wayfare.api.Dialog;
import dev.wayfare.api.DialogKey;
import dev.wayfare.api.EventKey;
import dev.wayfare.api.Text;
import dev.wayfare.api.Formula;
import dev.wayfare.api.Slice;
import dev.wayfare.api.Pool;
import dev.wayfare.api.GamePlugin;
import dev.wayfare.api.Stat;
import dev.wayfare.api.Setup;
import dev.wayfare.api.Panel;
import dev.wayfare.api.Condition;
import java.util.List;
import dev.wayfare.api.WorldState;
import java.util.Optional;
import dev.wayfare.api.*;
import java.util.*;
import org.pf4j.Extension;

/** A jar mod with content, state, a page, a panel, a function and a verb. Its manifest asks for 1.0 and nothing later. */
@Extension
public class Ferryman implements GamePlugin {
    record River(Condition when, Formula weight, Formula toll) {}

    record Paid(int coins) {}

    record Amount(double amount) {}

    private static final Stat MONEY = Stat.named("money");
    private static final Slice<Paid> PAID = Slice.of("paid", new Paid(0));
    private static final DialogKey<Paid> PAGE = DialogKey.of("ferryman", Paid.class);
    private static final EventKey<Paid> CROSSED = EventKey.of("crossed", Paid.class);

    private Pool<River> rivers;

    public void init(Setup setup) {
        setup.use(MONEY);
        setup.own(PAID);
        setup.emits(CROSSED);
        rivers = setup.pool(setup.content("rivers", River.class), River::when, River::weight);
        setup.dialog(PAGE, (view, toll) -> Dialog.saying(Text.of("ferryman.ask"))
                .choice("pay", Text.of("ferryman.pay"), world -> {
                    world.add(MONEY, -toll.coins());
                    world.set(PAID, new Paid(world.get(PAID).coins() + toll.coins()));
                    world.emit(CROSSED, toll);
                }));
        setup.panel("ferry", view -> Optional.of(new Panel.Stats(List.of())));
        setup.function("ferried", Amount.class, Double.class, (view, each) -> view.get(PAID).coins() * each.amount());
        // The engine has since got a function of this name.
        setup.function("count", Amount.class, Double.class, (view, each) -> each.amount() + 1);
        setup.verb("tip", Amount.class, (world, tip) -> world.add(MONEY, -tip.amount()));
    }

    public void update(WorldState world) {
        if (world.random().chance(0.004)) {
            rivers.draw(world).ifPresent(river -> world.open(PAGE, new Paid((int) river.toll().number(world))));
        }
    }
}
