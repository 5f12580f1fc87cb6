package dev.wayfare.plugins.creatures;

import dev.wayfare.api.Panel;
import dev.wayfare.api.Text;
import dev.wayfare.api.WorldView;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The plain panels, which any front end can show. */
record Portraits(Creatures creatures) {
    private static final int GAP = 6;

    static Text title(WorldView view, Creature creature) {
        return Text.of(
                "creatures.title",
                "name",
                creature.name(),
                "level",
                creature.level(),
                "element",
                creature.element().name().text(view),
                "rarity",
                creature.rarity().name().text(view));
    }

    Optional<Panel> scene(WorldView view, Optional<Creature> other) {
        return creatures.home(view).current().map(pet -> {
            Creature own = creatures.creature(view, pet);
            List<Sprite> sprites = Stream.concat(Stream.of(own), other.stream())
                    .map(creatures.bestiary()::sprite)
                    .toList();
            int width = sprites.size() * (Sprite.SIZE + GAP) - GAP;
            List<Integer> colours = IntStream.range(0, width * Sprite.SIZE)
                    .mapToObj(i -> sprites.get(i % width / (Sprite.SIZE + GAP))
                            .colour(i % width % (Sprite.SIZE + GAP), i / width))
                    .toList();
            Text title = other.map(wild -> Text.of("creatures.facing", "own", own.name(), "other", title(view, wild)))
                    .orElseGet(() -> Text.of(
                            "creatures.at-home",
                            "own",
                            title(view, own),
                            "happiness",
                            pet.happiness(),
                            "experience",
                            pet.experience(),
                            "needed",
                            creatures.experienceToLeave(view, pet.level())));
            return new Panel.Pixels(title, width, colours);
        });
    }

    Panel codex(WorldView view) {
        Journal.Totals totals = creatures.journal().totals(view);
        List<Panel.Card> cards = new ArrayList<>();
        for (Journal.Entry met : creatures.journal().entries(view)) {
            Creature creature = met.creature();
            cards.add(
                    0,
                    met.caught()
                            ? new Panel.Card(title(view, creature), null, creature.flavour())
                            : new Panel.Card(creature.name(), null, Text.of("creatures.uncaught")));
        }
        if (totals.forgotten() > 0) {
            cards.add(new Panel.Card(null, null, Text.of("creatures.forgotten", "count", totals.forgotten())));
        }
        return new Panel.Cards(
                Text.of("creatures.codex", "caught", totals.caught(), "seen", totals.seen()), cards, true);
    }
}
