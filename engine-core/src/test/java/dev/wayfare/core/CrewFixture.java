package dev.wayfare.core;

import dev.wayfare.api.Game;
import dev.wayfare.api.Stat;
import org.junit.jupiter.api.BeforeEach;

/** A game with people, traits and things in it. */
abstract class CrewFixture extends Fixture {
    @BeforeEach
    void writeTheCrew() {
        scripts();
        content("base", "stats", """
                {'x': {'start': 10}, 'y': {'fraction': true}, 'lit': {'start': false}, 'captain': {'start': 'ines', 'label': 'Captain'},
                 'leader': {'of': 'crew', 'start': 'ines', 'label': 'Leader'}, 'crew': {'start': 7}}""");
        content("base", "collections", """
                {'pronouns': {'fields': {'their': 'text'}}, 'traits': {},
                 'items': {'fields': {'weight': 'number', 'use': 'effects'}, 'stats': {'held': {}}},
                 'crew': {'fields': {'name': 'text', 'pronoun': 'pronouns', 'portrait': 'image', 'traits': ['traits'],
                                     'skill': {'type': 'number', 'default': 0}},
                          'stats': {'aboard': {'start': true}, 'hp': {'start': 10, 'min': 0, 'max': 10, 'label': 'Health'}, 'nick': {'start': ''}},
                          'values': {'fit': 'it.aboard && it.hp > 3'},
                          'panel': {'title': 'Crew', 'when': 'it.aboard', 'name': '{it.name}', 'text': 'Skill {it.skill}', 'image': 'it.portrait'}}}""");
        content("base", "pronouns", "{'she': {'their': 'her'}, 'he': {'their': 'his'}}");
        content("base", "traits", "{'brave': {}, 'sly': {}}");
        content(
                "base",
                "items",
                "{'salve': {'weight': 0.5, 'held': 2, 'use': ['it.held -= 1', 'leader.hp += 2']}, 'rope': {'weight': 3, 'held': 1}}");
        content("base", "crew", """
                {'ines': {'name': 'Ines', 'pronoun': 'she', 'portrait': 'ines.svg', 'skill': 3, 'traits': ['sly', 'brave']},
                 'old-tom': {'name': 'Old Tom', 'pronoun': 'he', 'hp': 2, 'skill': 3},
                 'bao': {'name': 'Bao', 'pronoun': 'he', 'hp': 6}}""");
        file("base/assets/ines.svg", "<svg/>");
    }

    /** Has the setting run effects as a game begins, and then log a text. */
    void atStart(String effects, String text) {
        content(
                "base",
                "scripts",
                "{'s': {'on': 'start', 'do': ['" + effects.replace("; ", "', '") + "'], 'text': '" + text + "'}}");
    }

    Game reloaded(Game game) {
        game.save(folder.resolve("game.json"));
        return engine().load(folder.resolve("game.json"));
    }

    static String word(Game game, String stat) {
        return game.view().word(Stat.named(stat));
    }
}
