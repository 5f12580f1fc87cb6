package dev.wayfare.rift;

import static dev.wayfare.rift.Script.run;
import static dev.wayfare.rift.Script.show;

import dev.wayfare.api.GamePlugin;
import dev.wayfare.api.Input;
import dev.wayfare.api.Step;
import dev.wayfare.api.Text;
import dev.wayfare.lab.Rig;
import dev.wayfare.lab.Trial;
import dev.wayfare.plugins.actors.Actors;
import dev.wayfare.plugins.brawl.Arena;
import dev.wayfare.plugins.brawl.Body;
import dev.wayfare.plugins.brawl.Brawl;
import dev.wayfare.plugins.brawl.Deed;
import dev.wayfare.plugins.brawl.Progress;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;

/** The shipped setting, with a level that is empty but for one far wave, and a dummy that stands and drops what it is told to. */
abstract class Yard {
    Actors actors;
    Arena arena;

    final Rig rig = Rig.setting("rift")
            .with(builder -> builder.plugin("z-probe", (GamePlugin) setup -> {
                actors = setup.plugin(Actors.class);
                arena = setup.plugin(Brawl.class).arena();
            }))
            .content("levels", """
                    {'yard': {'name': 'Yard', 'about': '-', 'width': 3000,
                              'platforms': {'ledge': {'x': 150, 'y': 120, 'width': 200}},
                              'waves': {'one': {'at': 1500, 'monsters': [{'monster': 'dummy', 'x': 300}]}}}}""")
            .content("monsters", """
                    {'dummy': {'name': 'Dummy', 'body': {'base': {'max_health': 10000, 'attack': 16}}},
                     'chest': {'name': 'Chest', 'body': {}, 'experience': 'prize',
                               'drops': {'jelly': 'loot', 'hide': 'loot', 'tusk': 'loot', 'feather': 'loot', 'cog': 'loot', 'shard': 'loot'}}}""")
            .content("stats", "{'prize': {'start': 0}, 'loot': {'start': 0}}");

    @AfterEach
    void close() {
        rig.close();
    }

    Trial enter(String hero) {
        Trial game = rig.start(1);
        return (hero.equals("swordsman") ? game : game.act("hero", "hero", hero)).act("enter", "level", "yard");
    }

    /** The first player's actor. */
    int hero(Trial game) {
        return arena.outing(game.game().view()).hero(1);
    }

    /** Runs effects in which {@code HERO} stands for the first player's actor. */
    Trial force(Trial game, String... effects) {
        Stream.of(effects).forEach(effect -> run(game, effect.replace("HERO", "" + hero(game))));
        return game;
    }

    double read(Trial game, String formula) {
        return show(game, formula.replace("HERO", "" + hero(game)));
    }

    int summon(Trial game, String monster, int ahead) {
        return (int) show(force(game, "summon(HERO, '" + monster + "', " + ahead + ", 0)"), "newest_actor()");
    }

    /** Gives the party some experience, and so many of each material. */
    Trial reward(Trial game, int experience, int materials) {
        int chest = summon(game.set("prize", experience).set("loot", materials), "chest", 0);
        return force(game, "hurt(" + chest + ", HERO, 100)");
    }

    static Trial press(Trial game, String button) {
        return game.act("press", "button", button);
    }

    static Step send(Trial game, int player, String action, Object... arguments) {
        return game.game().send(new Input.Act(action, Text.of(action, arguments).arguments(), player));
    }

    double health(Trial game, int actor) {
        return actors.meter(actors.get(game.game().view(), actor), "health");
    }

    Body body(Trial game, int actor) {
        return arena.body(game.game().view(), actor);
    }

    Progress progress(Trial game) {
        return arena.progress(game.game().view());
    }

    /** The skill that the first player's hero is in, or nothing. */
    String using(Trial game) {
        Deed deed = arena.deed(game.game().view(), hero(game));
        return deed == null ? "" : deed.skill();
    }
}
