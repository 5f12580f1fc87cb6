package dev.wayfare.ascent;

import dev.wayfare.api.Choice;
import dev.wayfare.api.Inspector;
import dev.wayfare.lab.Rig;
import dev.wayfare.lab.Trial;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AfterEach;

/** Sets up lives of the shipped setting. */
abstract class Life {
    final Rig rig = Rig.setting("ascent");

    @AfterEach
    void close() {
        rig.close();
    }

    /** Leaves only the steps of the path, so that no story gets in a test's way. */
    void withoutStories() {
        Inspector inspector = rig.engine().inspector();
        rig.content(
                        "storylets",
                        inspector.ids("storylets").stream()
                                .filter(id -> !id.matches("awakening|breakthrough"))
                                .map(id -> "'" + id + "': {'when': false}")
                                .collect(Collectors.joining(", ", "{", "}")))
                .engine();
    }

    /** A cultivator with known stats, whose birth is behind them. */
    Trial cultivator(int tier) {
        withoutStories();
        Trial life =
                rig.start(1).choose("begin").set("age", 20).set("tier", tier).set("root", 1.15);
        return life.set("physique", 0)
                .set("mood", 60)
                .set("insight", 20)
                .set("bonus", 0)
                .set("artifact", 0);
    }

    static Choice choice(Trial life, String id) {
        return life.prompt().choices().stream()
                .filter(choice -> choice.id().equals(id))
                .findFirst()
                .orElseThrow();
    }
}
