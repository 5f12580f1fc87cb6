package dev.wayfare.plugins.physics;

import dev.wayfare.api.Data;
import dev.wayfare.api.Field;
import dev.wayfare.api.GamePlugin;
import dev.wayfare.api.Setup;
import dev.wayfare.plugins.dice.Dice;
import java.util.stream.DoubleStream;
import org.pf4j.Extension;

/** Runs each throw to rest within its step. The state keeps the resting poses, and the view gets the frames as a cue. */
@Extension
public final class Physics implements GamePlugin {
    /**
     * @param spin the most that a thrown die turns about each axis, in radians a second
     */
    record Rules(
            @Field(fallback = "0.2") double feltBounce,
            @Field(fallback = "0.35") double boardBounce,
            @Field(fallback = "0.7") double dieBounce,
            @Field(fallback = "0.1") double hardFriction,
            @Field(fallback = "9") double spin) {
        Rules {
            if (DoubleStream.of(feltBounce, boardBounce, dieBounce).anyMatch(bounce -> bounce < 0 || bounce > 0.9)) {
                throw new IllegalArgumentException("a bounce is from 0 to 0.9");
            }
        }
    }

    @Override
    public void init(Setup setup) {
        Dice dice = setup.plugin(Dice.class);
        Rules rules = setup.rules(Rules.class);
        setup.emits(Dice.RESTED);
        setup.on(Dice.CAST, (world, cast) -> {
            Scene scene = new Scene(dice.position(world), rules);
            scene.launch(cast, world.random());
            world.cue("dice-frames", Data.of(scene.run()));
            world.emit(Dice.RESTED, new Dice.Rested(scene.dice()));
        });
    }
}
