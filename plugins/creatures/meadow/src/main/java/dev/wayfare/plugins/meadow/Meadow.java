package dev.wayfare.plugins.meadow;

import dev.wayfare.api.Breakdown;
import dev.wayfare.api.Condition;
import dev.wayfare.api.Data;
import dev.wayfare.api.Field;
import dev.wayfare.api.GamePlugin;
import dev.wayfare.api.Panel;
import dev.wayfare.api.Setup;
import dev.wayfare.api.Text;
import dev.wayfare.api.WorldView;
import dev.wayfare.plugins.creatures.Creature;
import dev.wayfare.plugins.creatures.Creatures;
import dev.wayfare.plugins.creatures.Home;
import dev.wayfare.plugins.creatures.Journal;
import dev.wayfare.plugins.creatures.Sprite;
import dev.wayfare.plugins.wilds.Wilds;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pf4j.Extension;

/** Replaces the panel {@code scene} with a drawing, and gives that all that it shows. */
@Extension
public final class Meadow implements GamePlugin {
    record Rules(@Field(fallback = "false") Condition night) {}

    private record Figure(Text name, int amount) {}

    private record Portrait(
            String seed,
            Text name,
            int level,
            int form,
            String element,
            Text elementName,
            int rank,
            Text rarityName,
            List<Figure> aptitudes,
            Text flavour,
            Sprite sprite) {}

    private record Pet(String id, Portrait creature, int happiness, int experience, int needed) {}

    private record Met(Portrait creature, boolean caught) {}

    private record Wild(Portrait creature, int matchup, Breakdown chance) {}

    private record Shown(
            boolean night,
            List<Pet> pets,
            int companion,
            @Nullable Wild wild,
            List<Met> codex,
            Journal.Totals totals,
            @Nullable Text forgotten,
            Map<String, Text> words) {}

    private static final Map<String, Text> WORDS = Stream.of(
                    "home",
                    "explore",
                    "codex",
                    "level",
                    "happiness",
                    "experience",
                    "companion",
                    "take-along",
                    "release",
                    "release-sure",
                    "caught",
                    "seen",
                    "uncaught",
                    "chance",
                    "advantage",
                    "disadvantage",
                    "even",
                    "wild",
                    "alone",
                    "quiet",
                    "befriended",
                    "hint-play",
                    "hint-tussle",
                    "hint-bait")
            .collect(Collectors.toUnmodifiableMap(word -> word, word -> Text.of("meadow." + word)));

    private Creatures creatures;
    private Wilds wilds;
    private Rules rules;

    @Override
    public void init(Setup setup) {
        creatures = setup.plugin(Creatures.class);
        wilds = setup.plugin(Wilds.class);
        rules = setup.rules(Rules.class);
        setup.panel(
                "scene",
                view -> creatures
                        .scene(view, wilds.wild(view))
                        .map(plain -> new Panel.Custom("meadow/main.js", Data.of(shown(view)), plain)));
    }

    private Shown shown(WorldView view) {
        Home home = creatures.home(view);
        Journal.Totals totals = creatures.journal().totals(view);
        return new Shown(
                rules.night().holds(view),
                home.pets().stream()
                        .map(pet -> new Pet(
                                creatures.journal().idAt(view, home.pets().indexOf(pet)),
                                portrait(view, creatures.creature(view, pet)),
                                pet.happiness(),
                                pet.experience(),
                                creatures.experienceToLeave(view, pet.level())))
                        .toList(),
                home.companion(),
                wilds.wild(view)
                        .map(wild -> new Wild(portrait(view, wild), wilds.matchup(view), wilds.chance(view)))
                        .orElse(null),
                creatures.journal().entries(view).stream()
                        .map(met -> new Met(portrait(view, met.creature()), met.caught()))
                        .toList(),
                totals,
                totals.forgotten() > 0 ? Text.of("creatures.forgotten", "count", totals.forgotten()) : null,
                WORDS);
    }

    private Portrait portrait(WorldView view, Creature creature) {
        List<Figure> aptitudes = new ArrayList<>();
        creatures
                .bestiary()
                .aptitudes(view)
                .forEach((id, name) ->
                        aptitudes.add(new Figure(name, creature.aptitudes().getOrDefault(id, 0))));
        return new Portrait(
                creature.seed(),
                creature.name(),
                creature.level(),
                creature.form(),
                creature.element().id(),
                creature.element().name().text(view),
                creature.rarity().rank(),
                creature.rarity().name().text(view),
                aptitudes,
                creature.flavour(),
                creatures.bestiary().sprite(creature));
    }
}
