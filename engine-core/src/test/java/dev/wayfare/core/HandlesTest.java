package dev.wayfare.core;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wayfare.api.Bot;
import dev.wayfare.api.Engine;
import dev.wayfare.api.Game;
import dev.wayfare.api.GamePlugin;
import dev.wayfare.api.Input;
import dev.wayfare.api.Mod;
import dev.wayfare.api.RandomStream;
import dev.wayfare.api.Setup;
import dev.wayfare.api.Stat;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** What a plugin can take from another while loading, and the bots that it can offer. */
class HandlesTest extends Fixture {
    static final class Keeper implements GamePlugin {
        Stat kept;

        @Override
        public void init(Setup setup) {
            kept = setup.use(Stat.named("x"));
        }
    }

    private record Idler(String name) implements Bot {
        @Override
        public Optional<Input> decide(Game game, RandomStream random) {
            return Optional.empty();
        }
    }

    @Test
    void aPluginGetsAnEarlierOneWithItsInitDone() {
        builder.plugin("a-keeper", new Keeper());
        builder.plugin("b-user", setup -> {
            Stat kept = setup.plugin(Keeper.class).kept;
            setup.on("tick", (world, event) -> world.add(kept, 5));
        });
        Game game = game();
        game.tick();
        assertThat(get(game, "x")).isEqualTo(15);
    }

    @Test
    void oneThatAsksForAPluginNotYetLoadedIsRejectedAlone() {
        builder.plugin("a-user", setup -> setup.plugin(Keeper.class));
        builder.plugin("b-keeper", new Keeper());
        assertThat(onlyProblem().message()).contains("Keeper", "Plugin-Dependencies");
        assertThat(ids(engine(), Mod.Status.REJECTED)).containsExactly("a-user");
        assertThat(ids(engine(), Mod.Status.ACTIVE)).contains("b-keeper");
    }

    @Test
    void aBotIsOfferedByItsNameAndASecondOfThatNameIsRejectedWithItsOthers() {
        Bot first = new Idler("idler");
        builder.plugin("a", setup -> setup.bot(first));
        builder.plugin("b", setup -> {
            setup.bot(new Idler("other"));
            setup.bot(new Idler("idler"));
        });
        Engine engine = engine();
        assertThat(engine.bots().get("idler")).isSameAs(first);
        assertThat(engine.bots()).doesNotContainKey("other");
        assertThat(ids(engine, Mod.Status.REJECTED)).containsExactly("b");
        assertThat(onlyProblem().message()).contains("already a bot named \"idler\"");
    }
}
