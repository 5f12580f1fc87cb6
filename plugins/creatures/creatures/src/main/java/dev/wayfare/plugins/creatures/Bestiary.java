package dev.wayfare.plugins.creatures;

import dev.wayfare.api.Field;
import dev.wayfare.api.Phrase;
import dev.wayfare.api.RandomStream;
import dev.wayfare.api.Setup;
import dev.wayfare.api.Text;
import dev.wayfare.api.WorldView;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** Turns seeds into creatures, from the content. Everything here is a pure function. */
public final class Bestiary {
    /** An entry of {@code name-parts.json}. A name is a head and a tail, and each form has its own tails. */
    record NamePart(
            Phrase text,
            boolean head,
            @Field(fallback = "0") int form) {}

    /** An entry of {@code aptitudes.json}: a number that every creature has, from {@code low} to {@code high} at first. */
    record Aptitude(String id, Phrase name, double low, double high) {}

    /** An entry of {@code flavours.json}. */
    record Flavour(
            Phrase text,
            @Field(refers = "elements") @Nullable String element) {}

    private final List<Element> elements;
    private final List<Rarity> rarities;
    private final List<Aptitude> aptitudes;
    private final List<NamePart> parts;
    private final List<Flavour> flavours;
    private final Creatures.Rules rules;

    Bestiary(Setup setup, Creatures.Rules rules) {
        this.rules = rules;
        elements = byId(setup.content("elements", Element.class));
        rarities = byId(setup.content("rarities", Rarity.class));
        aptitudes = byId(setup.content("aptitudes", Aptitude.class));
        parts = byId(setup.content("name-parts", NamePart.class));
        flavours = byId(setup.content("flavours", Flavour.class));
    }

    private static <T> List<T> byId(Map<String, T> entries) {
        return List.copyOf(new TreeMap<>(entries).values());
    }

    /** Every rarity, by id. */
    public List<Rarity> rarities() {
        return rarities;
    }

    /** The name of each aptitude, by id. */
    public Map<String, Text> aptitudes(WorldView view) {
        Map<String, Text> names = new TreeMap<>();
        aptitudes.forEach(aptitude -> names.put(aptitude.id(), aptitude.name().text(view)));
        return names;
    }

    /** A seed's creature. The draws come in a fixed order: name, element, rarity, numbers, flavour. */
    public Creature creature(WorldView view, String seed, int level) {
        int form = (int) rules.forms().stream().filter(from -> level >= from).count();
        int worded = parts.stream()
                .mapToInt(NamePart::form)
                .filter(known -> known <= form)
                .max()
                .orElse(0);
        Mulberry draws = new Mulberry(seed);
        Text name = name(view, draws, worded);
        Element element = draw(draws, elements, "elements", Element::weight);
        Rarity rarity = draw(draws, rarities, "rarities", Rarity::weight);
        Map<String, Integer> numbers = new TreeMap<>();
        for (Aptitude aptitude : aptitudes) {
            double born = aptitude.low() + draws.uniform() * (aptitude.high() - aptitude.low());
            numbers.put(aptitude.id(), (int) Math.round(born * rarity.scale() * (1 + rules.growth() * (level - 1))));
        }
        Flavour flavour = draw(
                draws,
                flavours,
                "flavours",
                any -> any.element() == null || any.element().equals(element.id()) ? 1 : 0);
        return new Creature(
                seed,
                level,
                form,
                name,
                element,
                rarity,
                numbers,
                flavour.text().text(view));
    }

    /** The name of a seed's first form. */
    Text name(WorldView view, String seed) {
        return name(view, new Mulberry(seed), 0);
    }

    private Text name(WorldView view, Mulberry draws, int form) {
        NamePart head = draw(draws, parts, "name-parts", part -> part.head() ? 1 : 0);
        NamePart tail = draw(draws, parts, "name-parts", part -> !part.head() && part.form() == form ? 1 : 0);
        return Text.of(
                "creatures.name",
                "head",
                head.text().text(view),
                "tail",
                tail.text().text(view));
    }

    private static <T> T draw(Mulberry draws, List<T> entries, String kind, ToDoubleFunction<T> weight) {
        if (entries.isEmpty()) {
            throw new IllegalStateException("a creature needs some entry in content/" + kind + ".json");
        }
        return draws.pick(entries, weight);
    }

    /** A creature's picture. It has a stream of its own, so that new art never changes a number. */
    public Sprite sprite(Creature creature) {
        return Sculptor.sprite(
                new Mulberry(creature.seed() + "|sprite"), creature.form(), creature.element(), rules.sprite());
    }

    /** Tries seeds until one has this rarity. */
    public String seedOf(Rarity rarity, RandomStream random) {
        while (true) {
            String seed = Integer.toString(random.between(0, Integer.MAX_VALUE), Character.MAX_RADIX);
            Mulberry draws = new Mulberry(seed);
            // The two halves of the name and the element come first.
            for (int skipped = 0; skipped < 3; skipped++) {
                draws.next();
            }
            if (draws.pick(rarities, Rarity::weight).id().equals(rarity.id())) {
                return seed;
            }
        }
    }
}
