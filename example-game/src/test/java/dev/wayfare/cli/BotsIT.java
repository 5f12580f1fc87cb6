package dev.wayfare.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The bots that act while a game runs, from the built distribution. */
class BotsIT {
    private static final String AUDIT = "audit bell --mods bell --runs 2 --max-steps 200 --json ";

    @TempDir
    Path work;

    private Installation wayfare;

    @BeforeEach
    void install() throws IOException {
        wayfare = new Installation(Installation.BUILT, work);
        Files.createDirectories(work.resolve("bell/content"));
        write("mod.json", "{'id': 'bell', 'version': '1.0.0', 'setting': true, 'plugins': ['actions']}");
        write("content/stats.json", "{'rung': {}}");
        write("content/actions.json", "{'ring': {'text': 'Ring', 'when': 'rung < 3', 'do': 'rung += 1'}}");
    }

    private void write(String file, String json) throws IOException {
        Files.writeString(work.resolve("bell").resolve(file), json.replace('\'', '"'));
    }

    @Test
    void anAuditThatMissesAnActionPassesWithAWarningThatTheOtherBotsLift() {
        Installation.Result random = wayfare.run(AUDIT + "--expect rung.max==0");
        assertThat(random.status()).isZero();
        assertThat(random.problems()).singleElement().asString().contains("ring", "--bot explorer");
        for (String bot : new String[] {"explorer", "planner --goal rung --plan-steps 500"}) {
            Installation.Result audit = wayfare.run(AUDIT + "--expect rung.min==3 --bot " + bot);
            assertThat(audit.status()).as(audit.out()).isZero();
            assertThat(audit.problems()).isEmpty();
        }
    }

    @Test
    void aPluginsBotKeepsItsName() throws IOException {
        new Jar(work, "own").compile("B", """
                import dev.wayfare.api.*;
                @org.pf4j.Extension public class B implements Bot {
                    public String name() { return "explorer"; }
                    public java.util.Optional<Input> decide(Game game, RandomStream random) {
                        return java.util.Optional.empty();
                    }
                }""").writeTo(work.resolve("own.jar"));
        Installation.Result audit = wayfare.run(AUDIT + "--mods own.jar --bot explorer --expect rung.max==0");
        assertThat(audit.status()).as(audit.out()).isZero();
    }
}
