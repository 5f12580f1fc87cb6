package dev.wayfare.core;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wayfare.api.Catalog;
import dev.wayfare.api.Game;
import dev.wayfare.api.Session;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DevelopingTest extends Fixture {
    @TempDir
    Path home;

    private Catalog catalog;
    private Session session;
    private Session.Console console;

    @BeforeEach
    void play() {
        scripts();
        addOn("tax");
        content("tax", "scripts", "{'levy': {'on': 'tick',\n'do': ['y += 1',\n'x -= 2']}}");
        content("base", "dialogs", "{'ask': {'text': 'Well?', 'choices': {'ok': {'text': 'OK', 'do': 'x = 50'}}}}");
        content("base", "scripts", "{'hear': {'on': 'start', 'do': ['lit = true', 'if x < 0: open(`ask`)']}}");
        catalog = builder.catalogForDeveloping();
        session = catalog.saves(home).start(catalog.load("base"), 1);
        console = session.console().orElseThrow();
    }

    @AfterEach
    void close() {
        catalog.close();
    }

    private String afterChange() throws InterruptedException {
        for (int i = 0; i < 600; i++) {
            Optional<String> news = console.refresh();
            if (news.isPresent()) {
                return news.get();
            }
            Thread.sleep(50);
        }
        throw new AssertionError("the change was never noticed");
    }

    @Test
    void aChangeIsReloadedIntoTheRunningGameAndASlipLeavesItAsItWas() throws InterruptedException {
        session.game().tick();
        content("tax", "scripts", "{'levy': {'on': 'tick', 'do': 'x -= litt'}}");
        assertThat(afterChange()).contains("Not reloaded", "content/scripts.json:1:", "Did you mean \"lit\"?");
        session.game().tick();
        assertThat(get(session.game(), "x")).isEqualTo(6);

        content("tax", "scripts", "{'levy': {'on': 'tick', 'do': 'x += z'}}");
        content("tax", "stats", "{'z': {'start': 100}}");
        assertThat(afterChange()).isEqualTo("Reloaded.");
        session.game().tick();
        assertThat(get(session.game(), "x")).isEqualTo(106);
        assertThat(session.game().view().ticks()).isEqualTo(3);
        assertThat(console.refresh()).isEmpty();

        console.run("undo");
        console.run("undo");
        assertThat(console.run("show x + z")).isEqualTo("108");
    }

    @Test
    void itTellsWhichModEntryAndLineLastChangedAStat() {
        assertThat(console.run("who x")).startsWith("Nothing has changed x");
        assertThat(console.run("who lit"))
                .endsWith("false to true at tick 0: base, scripts/hear, content/scripts.json:1");
        session.game().tick();
        assertThat(console.run("who x"))
                .isEqualTo("x went from 10 to 8 at tick 1: tax, scripts/levy, content/scripts.json:3");
        assertThat(console.run("fire dialogs/ask")).isEqualTo("Done.");
        choose(session.game(), "ok");
        assertThat(console.run("who x")).contains("8 to 50", "base, dialogs/ask");
        console.run("undo");
        assertThat(choices(session.game())).containsExactly("ok");
        assertThat(console.run("who x")).contains("10 to 8");
    }

    @Test
    void aStatThatIsSetIsSavedApartFromThePlayersGames() {
        assertThat(console.run("set x 2 * x + 1")).isEqualTo("Done.");
        session.flush();
        Path save = home.resolve("dev/saves/base/auto-" + session.id() + ".json");
        assertThat(get(session.game().engine().load(save), "x")).isEqualTo(21);
        assertThat(home.resolve("saves")).doesNotExist();
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            set litt true; Did you mean "lit"?
            set x; expected one of
            do x = 1 / y; divides by zero
            fire dialogs/aks; Did you mean "dialogs/ask"?
            fire ask; KIND/ID
            fire scripts/levy; no way to fire it
            who litt; Did you mean "lit"?
            show x +; the formula ends
            undo; nothing to undo
            dance; fire KIND/ID
            """)
    void aWrongCommandSaysWhyAndChangesNothing(String command, String answer) {
        String hash = session.game().hash();
        assertThat(console.run(command)).contains(answer);
        assertThat(session.game().hash()).isEqualTo(hash);
        assertThat(session.game().status()).isEqualTo(Game.Status.RUNNING);
    }

    @Test
    void aSlipInAnAddOnThatNamesNoSettingIsShownToo() throws InterruptedException {
        mod("tax", "'name': 'Tax'");
        content("tax", "scripts", "{'levy': {'on': 'tick', 'do': 'litt = true'}}");
        assertThat(afterChange()).contains("Not reloaded", "tax: it does not fit", "Did you mean \"lit\"?");
    }
}
