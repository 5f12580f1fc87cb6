package example;

import dev.wayfare.api.EventKey;
import dev.wayfare.api.GamePlugin;
import dev.wayfare.api.Setup;
import dev.wayfare.api.Stat;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import org.pf4j.Extension;
import org.slf4j.LoggerFactory;

/** A jar mod that changes the game, and tells the test where it runs. Its folder is filled in before it is compiled. */
@Extension
public class Witness implements GamePlugin {
    private static final Path NOTES = Path.of("__NOTES__");
    private static final AtomicInteger GAMES = new AtomicInteger();

    @Override
    public void init(Setup setup) {
        Stat food = Stat.named("food");
        setup.on(EventKey.START, (world, nothing) -> {
            world.set(food, world.get(food) + world.random().uniform() * 90);
            if (Boolean.getBoolean("executor") && GAMES.incrementAndGet() == 40) {
                report();
            }
        });
    }

    private static void report() {
        long process = ProcessHandle.current().pid();
        boolean spark = Thread.currentThread().getContextClassLoader().getResource("org/apache/spark/SparkConf.class") != null;
        try {
            Files.writeString(
                    NOTES.resolve("ran-" + process),
                    Witness.class.getProtectionDomain().getCodeSource().getLocation() + " spark=" + spark + " "
                            + LoggerFactory.getILoggerFactory().getClass().getName());
            if (Files.deleteIfExists(NOTES.resolve("hold"))) {
                // It stays in the middle of a range until the test has killed it.
                Files.writeString(NOTES.resolve("held"), process + "\n");
                while (true) {
                    LockSupport.park();
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
