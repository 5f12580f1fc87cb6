import dev.wayfare.api.*;
import java.util.Optional;
import java.util.function.Consumer;

/** Has an action for each thing that a page might do otherwise than a JVM. Each writes what it finds to the log. */
@org.pf4j.Extension
public class Probe implements GamePlugin {
    private static final Stat OIL = Stat.named("oil");
    private static final Stat PROBING = Stat.named("probing");
    private static final double[] COUNTS = {0, 1, 2, 3, 5, 11, 12, 21, 22, 103, 0.125, 1.5, 2.5, -1, 1234.565, 12345678};

    @Override
    public void init(Setup setup) {
        offer(setup, "digests", world -> say(world, new Digests().all()));
        offer(setup, "texts", world -> {
            for (double n : COUNTS) {
                world.log(Text.of("probe.words", "n", n, "who", n < 3 ? "she" : "they"), Tone.GOOD);
                world.log(Text.of("probe.numbers", "n", n), Tone.GOOD);
            }
        });
        offer(setup, "where", world -> {
            try {
                say(world, onTheJvm());
            } catch (UnsupportedOperationException e) {
                say(world, "in a page");
            }
        });
        offer(setup, "spill", world -> {
            world.add(OIL, -7);
            throw new IllegalStateException("the can leaks");
        });
    }

    @JvmOnly
    private static String onTheJvm() {
        return new ProcessBuilder("on a JVM").command().get(0);
    }

    private static void say(WorldState world, String words) {
        world.log(Text.verbatim(words), Tone.GOOD);
    }

    private static void offer(Setup setup, String id, Consumer<WorldState> effect) {
        setup.action(
                id,
                (view, player) -> Optional.of(Action.of(Text.verbatim(id))).filter(any -> view.get(PROBING) > 0),
                (world, act) -> effect.accept(world));
    }
}
