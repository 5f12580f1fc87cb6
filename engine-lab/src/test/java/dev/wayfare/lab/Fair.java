package dev.wayfare.lab;

import dev.wayfare.api.Condition;
import dev.wayfare.api.Data;
import dev.wayfare.api.EventKey;
import dev.wayfare.api.Field;
import dev.wayfare.api.GamePlugin;
import dev.wayfare.api.Page;
import dev.wayfare.api.Pool;
import dev.wayfare.api.Setup;
import dev.wayfare.api.Stat;
import dev.wayfare.api.WorldState;

/** A small game whose figures can be worked out by hand: ten turns, each with one booth drawn from content. */
final class Fair implements GamePlugin {
    record Booth(Condition when, @Field(inline = true) Page page) {}

    private Pool<Booth> booths;

    static Rig rig(String booths) {
        return Rig.plugins()
                .content("stats", "{'coins': {}, 'luck': {}}")
                .content("booths", "{" + booths + "}")
                .with(builder -> builder.plugin("fair", Fair::new))
                .file("mod.json", "{'id': 'rig', 'version': '1', 'setting': true, 'plugins': ['fair']}");
    }

    @Override
    public void init(Setup setup) {
        booths = setup.pool(setup.content("booths", Booth.class), Booth::when, booth -> setup.formula("1"));
        setup.on(
                EventKey.START,
                (world, nothing) -> world.set(Stat.named("luck"), world.random().between(1, 2)));
    }

    @Override
    public void update(WorldState world) {
        if (world.ticks() > 10) {
            world.end(world.get(Stat.named("coins")) >= 10 ? "well-off" : "poor");
        } else {
            booths.draw(world).ifPresent(booth -> booth.page().open(world, Data.EMPTY));
        }
    }
}
