package example;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.wayfare.lab.Rig;
import dev.wayfare.lab.Trial;
import org.junit.jupiter.api.Test;

class __CLASS__Test {
    @Test
    void takingTheCoinsBringsLuck() {
        try (Rig rig = Rig.plugins("__ID__")) {
            // The first roll passes the chance, and the second gives the most coins.
            Trial game = rig.start(1).roll("__ID__", 0, 0.9).tick(1);
            assertEquals("You find 3 lucky coins.", game.say(game.prompt().text()));
            assertEquals(3, game.choose("take").get("__WORD___luck"));
        }
    }

    @Test
    void gamesReplaySaveAndRunSideBySide() {
        try (Rig rig = Rig.plugins("__ID__").content("rules", "{'__ID__': {'chance': 0.5}}")) {
            rig.checkContract(1, 30);
        }
    }
}
