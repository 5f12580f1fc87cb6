import dev.wayfare.api.*;
import java.util.Objects;
import org.pf4j.Extension;

/** Lets the setting's bot play, and prints the log as it grows. */
@Extension
public class Ticker implements FrontEnd {
    @Override
    public String name() {
        return "ticker";
    }

    @Override
    public void play(Launch launch) {
        Engine engine = launch.catalog().load(Objects.requireNonNullElse(launch.setting(), "wasteland"));
        Saves saves = launch.catalog().saves(launch.home());
        Session session = saves.start(engine, Objects.requireNonNullElse(launch.seed(), 1L));
        Driver driver = new Driver(session, launch.bot());
        driver.auto(Driver.Auto.ALL);
        long printed = 0;
        while (driver.game().view().ending().isEmpty() && driver.game().fault().isEmpty()) {
            driver.advance(0.25); // A real view passes the time since its last frame.
            for (LogLine line : driver.game().view().logAfter(printed)) {
                System.out.println(engine.render(line.text(), launch.locale()));
                printed = line.number();
            }
        }
    }
}
