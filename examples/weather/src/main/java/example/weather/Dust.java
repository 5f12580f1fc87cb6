package example.weather;

import dev.wayfare.api.Text;
import dev.wayfare.api.Tone;
import dev.wayfare.api.WorldState;
import org.pf4j.Extension;

/** The mod's own storm, which it finds as it finds anybody else's. */
@Extension
public final class Dust implements Storm {
    @Override
    public String id() {
        return "dust";
    }

    @Override
    public int colour() {
        return 0x8a4b2a;
    }

    @Override
    public void strike(WorldState world) {
        world.log(Text.of("weather.dust"), Tone.NEUTRAL);
    }
}
