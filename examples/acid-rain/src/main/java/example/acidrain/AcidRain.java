package example.acidrain;

import dev.wayfare.api.Stat;
import dev.wayfare.api.Text;
import dev.wayfare.api.Tone;
import dev.wayfare.api.WorldState;
import example.weather.Storm;
import org.pf4j.Extension;

/** Extends another mod's extension point. This jar has no GamePlugin: the weather mod finds this and calls it. */
@Extension
public final class AcidRain implements Storm {
    private static final Stat FOOD = Stat.named("food");
    private static final int SPOILT = 10;

    @Override
    public String id() {
        return "acid-rain";
    }

    @Override
    public int colour() {
        return 0x4f8f2f;
    }

    @Override
    public void strike(WorldState world) {
        world.add(FOOD, -SPOILT);
        world.log(Text.of("acid-rain.spoilt", "food", SPOILT), Tone.BAD);
    }
}
