package dev.wayfare.plugins.brawl;

import dev.wayfare.api.Effect;
import dev.wayfare.api.Field;
import dev.wayfare.api.Formula;
import dev.wayfare.api.Phrase;
import dev.wayfare.api.Setup;
import dev.wayfare.plugins.actors.Actor;
import dev.wayfare.plugins.actors.Gift;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What never changes in a game. All of it is content, by id. */
public record Book(
        Rules rules,
        Map<String, Hero> heroes,
        Map<String, Monster> monsters,
        Map<String, Prop> props,
        Map<String, Skill> skills,
        Map<String, Level> levels,
        Map<String, Heading> slots,
        Map<String, Item> items,
        Map<String, Heading> branches,
        Map<String, Talent> talents) {

    /**
     * The plugin's entry in {@code rules.json}.
     *
     * @param running how many times faster than walking it is
     * @param patience for how many ticks a press waits until it can be carried out, and a combo for its next press
     * @param carried how many skills a hero carries
     * @param fallen what follows when every hero is down
     */
    public record Rules(
            int players,
            double gravity,
            double running,
            int patience,
            int carried,
            Effect fallen,

            Formula experience,

            Formula points,

            Formula damage) {}

    record Blow(Amount blow) {}

    record Amount(double amount) {}

    /**
     * The body of a hero, a monster or a prop.
     *
     * @param weight multiplies gravity. With 0 it flies
     * @param glide how much of its speed it keeps in a tick, when it is not steering
     * @param base its attributes at level 1, to which each level adds {@code growth}
     * @param look for the view
     */
    public record Figure(
            @Field(fallback = "40") double width,
            @Field(fallback = "80") double height,
            @Field(fallback = "1") double weight,
            @Field(fallback = "0.82") double glide,
            @Field(keys = "attributes") Map<String, Double> base,
            @Field(keys = "attributes") Map<String, Double> growth,
            @Field(refers = "passives") List<String> passives,
            Map<String, String> look) {
        public Figure {
            if (width < 0 || height < 0 || weight < 0 || glide < 0 || glide > 1) {
                throw new IllegalArgumentException(
                        "\"width\", \"height\" and \"weight\" are 0 or more, and \"glide\" goes from 0 to 1");
            }
        }
    }

    /** An entry of {@code heroes.json}. {@code reach} is how near a bot takes it to a monster. */
    public record Hero(
            Phrase name,
            Phrase about,
            Figure body,
            @Field(refers = "skills") String attack,
            @Field(refers = "skills") List<String> skills,
            @Field(refers = "skills") String ultimate,
            @Field(fallback = "80") double reach) {}

    /** An entry of {@code monsters.json}. Each of {@code drops} is how many fall on average. */
    public record Monster(
            Phrase name,
            boolean boss,
            Figure body,
            @Field(refers = "behaviours") @Nullable String behaviour,

            @Field(fallback = "0", given = Actor.Scope.class)
            Formula experience,

            @Field(keys = "items") Map<String, Formula> drops) {}

    /** An entry of {@code props.json}: something that cannot be hit, and is there for as long as its skill lasts. */
    public record Prop(
            Figure body, @Field(refers = "skills") String skill) {}

    /** An entry of {@code slots.json} or {@code branches.json}. */
    public record Heading(Phrase name) {}

    /** An entry of {@code items.json}. One with no slot is a material. {@code recipe} is what crafting one takes. */
    public record Item(
            Phrase name,
            @Nullable Phrase about,
            @Field(refers = "slots") @Nullable String slot,
            @Field(fallback = "{}") Gift gives,
            @Field(refers = "skills") @Nullable String skill,
            @Field(keys = "items") Map<String, Integer> recipe,
            Map<String, String> look) {
        public Item {
            if (recipe.values().stream().anyMatch(count -> count < 1)) {
                throw new IllegalArgumentException("a \"recipe\" takes 1 or more of each thing");
            }
        }
    }

    /** An entry of {@code talents.json}. Each costs one point. */
    public record Talent(
            Phrase name,
            Phrase about,
            @Field(refers = "branches") String branch,
            @Field(refers = "talents") @Nullable String needs,
            @Field(fallback = "{}") Gift gives,
            @Field(refers = "skills") @Nullable String skill) {}

    static Book read(Setup setup, Rules rules) {
        return new Book(
                rules,
                setup.content("heroes", Hero.class),
                setup.content("monsters", Monster.class),
                setup.content("props", Prop.class),
                setup.content("skills", Skill.class),
                setup.content("levels", Level.class),
                setup.content("slots", Heading.class),
                setup.content("items", Item.class),
                setup.content("branches", Heading.class),
                setup.content("talents", Talent.class));
    }

    /** The body of every hero, monster and prop, by {@link Role#figure}. */
    public Map<String, Figure> figures() {
        Map<String, Figure> figures = new HashMap<>();
        heroes.forEach((id, hero) -> figures.put(Role.Side.HERO.figure(id), hero.body()));
        monsters.forEach((id, monster) -> figures.put(Role.Side.MONSTER.figure(id), monster.body()));
        props.forEach((id, prop) -> figures.put(Role.Side.PROP.figure(id), prop.body()));
        return figures;
    }
}
