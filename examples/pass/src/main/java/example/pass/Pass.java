package example.pass;

import dev.wayfare.api.GamePlugin;
import dev.wayfare.api.Setup;
import dev.wayfare.api.Stat;
import dev.wayfare.api.Text;
import dev.wayfare.api.Tone;
import dev.wayfare.api.WorldState;

/** Stops another mod's page from opening. It is listed in META-INF/services, so it needs no annotation. */
public final class Pass implements GamePlugin {
    private static final Stat PASSES = Stat.named("passes");
    private static final Stat KEPT = Stat.named("passes_kept");

    @Override
    public void init(Setup setup) {
        setup.use(PASSES);
        setup.use(KEPT);
        setup.beforeOpen("bandits-meet", (world, meeting) -> !showPass(world));
    }

    private static boolean showPass(WorldState world) {
        if (!world.is(PASSES)) {
            return false;
        }
        if (!world.is(KEPT)) {
            world.add(PASSES, -1);
        }
        world.log(Text.of("pass.shown"), Tone.GOOD);
        return true;
    }
}
