import dev.wayfare.api.Dialog;
import dev.wayfare.api.DialogKey;
import dev.wayfare.api.GamePlugin;
import dev.wayfare.api.Setup;
import dev.wayfare.api.Stat;
import dev.wayfare.api.Text;
import dev.wayfare.api.WorldState;
import org.pf4j.Extension;

@Extension
public final class Tolls implements GamePlugin {
    record Toll(int price) {}

    static final Stat MONEY = Stat.named("money");
    static final DialogKey<Toll> TOLL = DialogKey.of("toll", Toll.class);

    @Override
    public void init(Setup setup) {
        setup.use(MONEY);
        setup.dialog(TOLL, (view, toll) -> Dialog.saying(Text.of("toll.ask", "price", toll.price()))
                .choice("pay", Text.of("toll.pay"), world -> world.add(MONEY, -toll.price()))
                .lockedUnless(view.get(MONEY) >= toll.price(), Text.of("toll.poor"))
                .choice("leave", Text.of("toll.leave")));
    }

    @Override
    public void update(WorldState world) {
        if (world.random().chance(0.001)) world.open(TOLL, new Toll(world.random().between(5, 20)));
    }
}
