package dev.wayfare.rift;

import static dev.wayfare.rift.Script.reload;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wayfare.api.Game;
import dev.wayfare.lab.Autoplay;
import dev.wayfare.lab.Rig;
import dev.wayfare.lab.Trial;
import dev.wayfare.plugins.brawl.Role;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Add-ons with no Java, and the saves that outlive them. */
class AddOnsTest extends Yard {
    private static final Path HEDGEHOG = Path.of("../../../mods/examples/hedgehog");

    /** The same save in the shipped setting alone. The handles then read that engine. */
    private Trial withoutTheAddOn(Trial game) {
        return reload(game, rig.with(builder -> builder.without(Rig.MOD)).engine());
    }

    private void play(Trial game, long ticks) {
        new Autoplay(
                        game.game().engine().bots().get("swordsman"),
                        Autoplay.MAX_STEPS,
                        game.game().view().ticks() + ticks)
                .play(game.game());
        assertThat(game.game().fault()).isEmpty();
    }

    @Test
    void theHedgehogShootsItsQuillsAndDropsThemAsASkill() {
        assertThat(rig.with(builder -> builder.mods(HEDGEHOG)).engine().problems())
                .isEmpty();
        Trial game = enter("ranger");
        int hedgehog = summon(game, "hedgehog", 200);
        assertThat(health(game.tick(200), hero(game))).isLessThan(100);
        force(game, "hurt(" + hedgehog + ", HERO, 99)")
                .act("equip", "item", "quill-band")
                .act("carry", "skill", "quills", "place", 1);
        List<Integer> dummies = List.of(summon(game.tick(30), "dummy", 90), summon(game, "dummy", -90));
        press(game, "skill-1").tick(50);
        assertThat(dummies).map(dummy -> health(game, dummy)).containsOnly(9990.0);
    }

    @Test
    void aWaveThatIsAddedComesInItsPlaceAndNoOtherIsSkippedWhenItGoes() {
        Trial game = new Trial(
                        rig.with(builder -> builder.mods(HEDGEHOG)).engine().newGame(1))
                .act("enter", "level", "mosswood");
        for (int tick = 0; tick < 3000 && arena.outing(game.game().view()).waves() < 2; tick++) {
            play(game, 1);
        }
        assertThat(arena.roles(game.game().view()).values()).map(Role::kind).contains("hedgehog");
        Trial after =
                reload(game, rig.with(builder -> builder.without("hedgehog")).engine());
        for (int tick = 0; tick < 3000 && arena.outing(after.game().view()).waves() < 3; tick++) {
            play(after, 1);
        }
        assertThat(arena.outing(after.game().view()).sent()).containsExactly("first", "prickly", "tusker");
    }

    @Test
    void aPartyInALevelThatIsGoneComesHome() {
        Trial game = enter("swordsman");
        summon(game, "slime", 300);
        Trial after = withoutTheAddOn(game.tick(20));
        assertThat(after.game().panels(1)).containsKey("fight");
        assertThat(after.tick(1).game().status()).isEqualTo(Game.Status.IDLE);
        assertThat(arena.roles(after.game().view())).containsOnlyKeys(hero(after));
        assertThat(after.act("enter", "level", "mosswood").tick(5).game().status())
                .isEqualTo(Game.Status.RUNNING);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aHeroWhoIsGoneGivesPlaceToAnother(boolean inALevel) {
        rig.content("heroes", """
                {'monk': {'name': 'Monk', 'about': '-', 'attack': 'cut', 'ultimate': 'whirl', 'body': {'base': {'max_health': 90}}}}""");
        Trial game = rig.start(1).act("hero", "hero", "monk");
        if (inALevel) {
            press(game.act("enter", "level", "mosswood"), "attack").tick(3);
        }
        Trial after = withoutTheAddOn(game);
        assertThat(after.game().panels(1)).containsKey("fight");
        assertThat(actors.get(after.tick(1).game().view(), hero(after)).kind()).isEqualTo("swordsman");
        play(after, 900);
        assertThat(after.log()).contains("Entered Mosswood.");
    }

    @Test
    void whatIsWornLearntOrSufferedFromAModThatIsGoneDoesNothingUntilItIsBack() {
        rig.content(
                        "items",
                        "{'club': {'name': 'Club', 'slot': 'weapon', 'skill': 'bash', 'recipe': {'jelly': 1}, 'gives': {'add': {'attack': 50}}}}")
                .content("skills", "{'bash': {'name': 'Bash', 'ticks': 90}}")
                .content(
                        "talents",
                        "{'huge': {'name': 'Huge', 'about': '-', 'branch': 'might', 'gives': {'add': {'attack': 7}}}}")
                .content("statuses", "{'frozen': {'name': 'Frozen', 'stops': true}}");
        Trial game = reward(rig.start(1).act("enter", "level", "mosswood"), 63, 2);
        game.act("craft", "item", "club")
                .act("craft", "item", "club")
                .act("equip", "item", "club")
                .act("learn", "talent", "huge");
        force(press(game.act("carry", "skill", "bash", "place", 1), "skill-1").tick(3), "apply(HERO, 'frozen')");
        Trial after = withoutTheAddOn(game);
        assertThat(after.game().panels(1)).containsKey("fight");
        assertThat(read(after.tick(2), "attribute(HERO, 'attack')")).isEqualTo(15);
        assertThat(using(press(after, "skill-1").tick(1))).isEqualTo("flash-step");
        assertThat(arena.points(after.game().view(), hero(after))).isEqualTo(1);
        assertThat(read(reload(after, game.game().engine()).tick(1), "attribute(HERO, 'attack')"))
                .isEqualTo(72);
    }
}
