package dev.wayfare.rift;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.wayfare.api.Action;
import dev.wayfare.api.Breakdown;
import dev.wayfare.api.Catalog;
import dev.wayfare.api.Choice;
import dev.wayfare.api.Engine;
import dev.wayfare.api.Game;
import dev.wayfare.api.Panel;
import dev.wayfare.api.RandomStream;
import dev.wayfare.api.Saves;
import dev.wayfare.api.Session;
import dev.wayfare.api.Step;
import dev.wayfare.core.Wayfare;
import dev.wayfare.lab.Trial;
import dev.wayfare.plugins.brawl.Progress;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ProgressTest extends Yard {
    private List<Double> sheet(Trial game) {
        return Stream.of("max_health", "max_mana", "attack")
                .map(actors.get(game.game().view(), hero(game))::get)
                .toList();
    }

    @ParameterizedTest
    @ValueSource(strings = {"swordsman", "ranger"})
    void eachLevelTakesAndGivesWhatIsStated(String hero) {
        Trial game = enter(hero);
        for (int level = 1; level <= 12; level++) {
            reward(game, (int) Math.round(50 * Math.pow(1.25, level)) - 1, 0);
            assertThat(sheet(game)).containsExactly(50.0 + 50 * level, 50.0 + 50 * level, 5.0 + 5 * level);
            assertThat(progress(reward(game, 1, 0)).career(hero).level()).isEqualTo(level + 1);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void attributesEqualTheirShownTermsAfterAnySequenceOfChanges(int seed) {
        Trial game = reward(enter(seed % 2 == 0 ? "ranger" : "swordsman"), 0, 40);
        RandomStream random = RandomStream.of(seed, "changes");
        Set<String> labels = new HashSet<>();
        for (int change = 0; change < 300; change++) {
            String status = random.pick(List.of("fury", "slow", "wound-up", "storing", "stun"));
            switch (random.between(0, 6)) {
                case 0 -> reward(game, random.between(0, 90), 0);
                case 1 -> force(game, "apply(HERO, '" + status + "')");
                case 2 -> force(game, random.chance(0.5) ? "lift(HERO, '" + status + "')" : "cleanse(HERO)");
                case 3 -> game.tick(random.between(1, 60));
                default -> pick(game, random.pick(List.of("craft", "equip", "unequip", "learn")), random);
            }
            for (Panel.Row row : actors.attributes(game.game().view(), hero(game))) {
                double total = 0;
                for (Breakdown.Line line : row.amount().lines()) {
                    labels.add(game.say(line.label()));
                    total = switch (line.operation()) {
                        case ADD -> total + line.amount();
                        case MULTIPLY -> total * line.amount();
                        case LIMIT -> line.amount();
                    };
                }
                assertThat(actors.get(game.game().view(), hero(game)).get(row.id()))
                        .as("%s after change %d", row.id(), change)
                        .isCloseTo(total, within(1e-9));
            }
        }
        assertThat(labels).contains("Level", "Equipment", "Talents", "Effects");
    }

    private static void pick(Trial game, String action, RandomStream random) {
        Action.OneOf parameter =
                (Action.OneOf) game.game().actions(1).get(action).parameters().get(0);
        List<Choice> open = parameter.choices().stream().filter(Choice::open).toList();
        if (!open.isEmpty()) {
            game.act(action, parameter.name(), random.pick(open).id());
        }
    }

    @Test
    void everySourceHasItsOwnTerm() {
        rig.content("passives", "{'heroic': {'gives': {'add': {'attack': 1}}}}")
                .content("statuses", "{'fury': {'gives': {'add': {'attack': 2}}}}");
        Trial game = reward(enter("swordsman"), 63, 2)
                .act("craft", "item", "tusk-arms")
                .act("equip", "item", "tusk-arms");
        force(game.act("learn", "talent", "keen"), "apply(HERO, 'fury')");
        assertThat(actors.attributes(game.game().view(), hero(game)))
                .filteredOn(row -> row.id().equals("attack"))
                .flatMap(row -> row.amount().lines())
                .map(Breakdown.Line::amount)
                .containsExactly(10.0, 5.0, 6.0, 4.0, 1.0, 2.0, 1.1);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3, 6})
    void craftingTakesAndGivesExactlyItsRecipeOrNothing(int each) {
        Trial stocked = reward(enter("swordsman"), 0, each);
        send(stocked, 1, "craft", "item", "wing-frame");
        arena.book().items().forEach((id, item) -> {
            Trial game = new Trial(stocked.game().fork());
            Map<String, Integer> bag = new HashMap<>(progress(game).bag());
            item.recipe().forEach((part, count) -> bag.merge(part, -count, Integer::sum));
            bag.merge(id, 1, Integer::sum);
            bag.values().removeIf(count -> count == 0);
            boolean enough = !item.recipe().isEmpty() && bag.values().stream().allMatch(count -> count > 0);
            assertThat(send(game, 1, "craft", "item", id).done()).as(id).isEqualTo(enough);
            assertThat(progress(game).bag())
                    .isEqualTo(enough ? bag : progress(stocked).bag());
            assertThat(game.game().hash().equals(stocked.game().hash())).isEqualTo(!enough);
        });
    }

    @Test
    void equipmentChangesInTheMiddleOfASkillAndWhatComesOffGoesToTheBag() {
        Trial game = reward(enter("swordsman"), 0, 9)
                .act("craft", "item", "tusk-arms")
                .act("craft", "item", "clockwork-arms");
        press(game, "attack").tick(2).act("equip", "item", "tusk-arms").act("equip", "item", "clockwork-arms");
        assertThat(sheet(game)).endsWith(25.0);
        assertThat(progress(game).bag()).containsEntry("tusk-arms", 1).doesNotContainKey("clockwork-arms");
        assertThat(sheet(game.act("unequip", "slot", "weapon"))).endsWith(10.0);
        assertThat(send(game, 1, "equip", "item", "jelly").done()).isFalse();
    }

    @Test
    void wingsGrantASkillThatCanBeCarriedWhileTheyAreWorn() {
        Trial game =
                reward(enter("ranger"), 0, 9).act("craft", "item", "wing-frame").act("craft", "item", "wings");
        assertThat(send(game, 1, "carry", "skill", "skyfall", "place", 2).done())
                .isFalse();
        game.act("equip", "item", "wings")
                .act("carry", "skill", "skyfall", "place", 2)
                .act("carry", "skill", "cleanse", "place", 1);
        assertThat(arena.carried(game.game().view(), "ranger"))
                .containsExactly("cleanse", "skyfall", "spend-time", "venom-arrow");
        int dummy = summon(game.act("steer", "pace", 2).tick(60).act("steer", "pace", 0), "dummy", 120);
        assertThat(health(press(game, "skill-2").tick(60), dummy)).isEqualTo(9960);
        game.act("unequip", "slot", "back");
        assertThat(arena.carried(game.game().view(), "ranger"))
                .containsExactly("cleanse", "store-time", "spend-time", "venom-arrow");
    }

    @Test
    void aTalentTakesAPointAndTheOneBeforeItAndOneBranchBendsTime() {
        Trial game = enter("swordsman");
        assertThat(game.say(send(game, 1, "learn", "talent", "quick").reason())).contains("No talent points");
        assertThat(game.say(
                        send(reward(game, 63, 0), 1, "learn", "talent", "drag").reason()))
                .contains("A step ahead");
        assertThat(read(game.act("learn", "talent", "quick").tick(95), "actor_age(HERO)"))
                .isEqualTo(100);
        assertThat(send(game, 1, "learn", "talent", "drag").done()).isFalse();
        assertThat(arena.book().branches()).containsOnlyKeys("might", "time", "guard");
    }

    @Test
    void secondWindSavesOnceInEachLevel() {
        rig.content("rules", "{'brawl': {'fallen': []}}");
        Trial game = reward(enter("swordsman"), 400, 0);
        Stream.of("hardy", "thick-skin", "thirst", "second-wind")
                .forEach(talent -> game.act("learn", "talent", talent));
        for (int visit = 0; visit < 2; visit++) {
            force(game, "hurt(HERO, 0, 9999)").tick(1);
            assertThat(health(game, hero(game))).isEqualTo(170);
            assertThat(force(game, "hurt(HERO, 0, 9999)").tick(1).game().status())
                    .isEqualTo(Game.Status.IDLE);
            game.act("enter", "level", "yard");
        }
    }

    @Test
    void aListenerForThisLevelEndsWithItAndOneForGoodDoesNot() {
        rig.content("rules", "{'brawl': {'fallen': []}}")
                .content("listeners", "{'brief': {'on': 'used', 'until': 'level-left'}, 'lasting': {'on': 'used'}}");
        Trial game = force(enter("ranger"), "listen(HERO, 'brief')", "listen(HERO, 'lasting')", "hurt(HERO, 0, 999)")
                .tick(1);
        assertThat(actors.get(game.game().view(), hero(game)).listeners())
                .contains("lasting")
                .doesNotContain("brief");
    }

    @Test
    void progressOutlivesADefeatInTheProfile() {
        Trial game = reward(enter("swordsman"), 63, 3)
                .act("craft", "item", "tusk-arms")
                .act("equip", "item", "tusk-arms");
        force(game.act("learn", "talent", "keen"), "hurt(HERO, 0, 999)").tick(1);
        assertThat(game.game().view().ending()).contains("fallen");
        assertThat(((Panel.Cards) game.game().panels(1).get("ending")).cards())
                .anyMatch(card -> game.say(card.text()).contains("By the fire you can change hero"));
        Trial next = new Trial(game.game().engine().newGame(2, game.game().profile()));
        assertThat(progress(next)).isEqualTo(progress(game));
        assertThat(sheet(next)).containsExactly(150.0, 150.0, 25.0);
    }

    @Test
    void theNextGameBeginsWithTheHeroWhoFell() {
        Trial game = force(reward(enter("ranger"), 63, 0), "hurt(HERO, 0, 999)").tick(1);
        Trial next = new Trial(game.game().engine().newGame(2, game.game().profile()));
        assertThat(send(next, 2, "hero", "hero", "ranger").result())
                .as("player 1 has it")
                .isEqualTo(Step.Result.REFUSED);
        assertThat(send(next, 2, "hero", "hero", "swordsman").done()).isTrue();
    }

    @Test
    void aRetreatKeepsWhatWasWonAndClearsNothing() {
        Trial game = reward(enter("swordsman"), 63, 3);
        Progress won = progress(game);
        assertThat(send(game, 2, "retreat").result()).isEqualTo(Step.Result.REFUSED);
        assertThat(arena.level(game.act("retreat").game().view())).isNull();
        assertThat(progress(game)).isEqualTo(won);
        assertThat(send(game, 1, "retreat").result()).isEqualTo(Step.Result.REFUSED);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '"', textBlock = """
            items;  {'wings': {'recipe': {'fether': 1}}};             feather
            items;  {'wings': {'gives': {'add': {'atack': 1}}}};      attack
            skills; {'whirl': {'cost': {'manna': 1}}};                mana
            heroes; {'ranger': {'body': {'growth': {'sped': 1}}}};    speed
            """)
    void aKeyThatNamesNothingIsReportedWithItsPlaceAndAGuess(String kind, String json, String meant) {
        assertThatThrownBy(rig.content(kind, json)::engine)
                .hasMessageContainingAll("rig, content/" + kind + ".json:1:", "Did you mean \"" + meant + "\"?");
    }

    private static Trial kept(Session session, Consumer<Trial> play) {
        Trial game = new Trial(session.game());
        play.accept(game);
        assertThat(session.flush()).isTrue();
        return game;
    }

    @Test
    void whatOneGameLearnsAndCraftsOutlivesAnOlderGameThatCraftsToo(@TempDir Path home) {
        Wayfare.Builder[] builder = new Wayfare.Builder[1];
        rig.with(given -> builder[0] = given);
        enter("swordsman");
        try (Catalog catalog = builder[0].catalog()) {
            Engine engine = catalog.load("rift");
            Saves saves = catalog.saves(home);
            Session older = saves.start(engine, 1);
            RandomStream random = RandomStream.of(1, "picks");
            Progress newer = progress(kept(saves.start(engine, 2), game -> {
                reward(game.act("enter", "level", "mosswood"), 5000, 40);
                Stream.of("learn", "craft", "equip").forEach(action -> pick(game, action, random));
            }));
            Progress other = progress(kept(
                    older, game -> pick(reward(game.act("enter", "level", "mosswood"), 10, 40), "craft", random)));
            Progress merged = progress(new Trial(saves.start(engine, 3).game()));
            assertThat(merged.career("swordsman").talents())
                    .isNotEmpty()
                    .isEqualTo(newer.career("swordsman").talents());
            assertThat(merged.career("swordsman").worn())
                    .isNotEmpty()
                    .isEqualTo(newer.career("swordsman").worn());
            assertThat(merged.career("swordsman").level())
                    .isEqualTo(newer.career("swordsman").level());
            assertThat(other.bag())
                    .isNotEmpty()
                    .allSatisfy((item, count) ->
                            assertThat(merged.count(item)).as(item).isEqualTo(count + newer.count(item)));
        }
    }
}
