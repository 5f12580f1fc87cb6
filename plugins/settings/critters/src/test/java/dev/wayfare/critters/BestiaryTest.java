package dev.wayfare.critters;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wayfare.api.WorldView;
import dev.wayfare.lab.Trial;
import dev.wayfare.plugins.creatures.Creature;
import dev.wayfare.plugins.creatures.Element;
import dev.wayfare.plugins.creatures.Sprite;
import java.awt.image.BufferedImage;
import java.io.File;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BestiaryTest extends Pocket {
    private static final int LAST = Sprite.SIZE - 1;

    private List<Creature> hundreds(int level) {
        WorldView view = rig.start(1).game().view();
        return IntStream.range(0, 400)
                .mapToObj(seed -> creatures.bestiary().creature(view, "seed " + seed, level))
                .toList();
    }

    private static List<Object> numbers(Creature creature) {
        return List.of(
                creature.name(),
                creature.element().id(),
                creature.rarity().id(),
                creature.aptitudes(),
                creature.flavour());
    }

    private List<Sprite> sprites(List<Creature> all) {
        return all.stream().map(creatures.bestiary()::sprite).toList();
    }

    @Test
    void aSeedAlwaysGivesTheSameCreature() {
        List<Creature> first = hundreds(1);
        List<Sprite> pictures = sprites(first);
        rig.engine();
        assertThat(hundreds(1))
                .map(BestiaryTest::numbers)
                .isEqualTo(first.stream().map(BestiaryTest::numbers).toList());
        assertThat(sprites(hundreds(1))).isEqualTo(pictures).doesNotHaveDuplicates();

        Trial game = rig.start(99);
        Creature moss = creatures.bestiary().creature(game.game().view(), "moss", 1);
        assertThat(List.of(
                        game.say(moss.name()),
                        moss.element().id(),
                        moss.rarity().id(),
                        moss.aptitudes().toString()))
                .containsExactly("Fizling", "dusk", "uncommon", "{grit=11, pace=12, power=10}");
    }

    @Test
    void newArtChangesNoNumber() {
        List<Creature> before = hundreds(1);
        List<Sprite> pictures = sprites(before);
        rig.content("rules", "{'creatures': {'sprite': {'ears': 0, 'wings': 1, 'tail': 0}}}")
                .engine();
        assertThat(sprites(hundreds(1))).isNotEqualTo(pictures);
        assertThat(hundreds(1))
                .map(BestiaryTest::numbers)
                .isEqualTo(before.stream().map(BestiaryTest::numbers).toList());
    }

    private static boolean isFilled(Sprite sprite, int x, int y) {
        return sprite.at(x, y) != Sprite.Cell.EMPTY && sprite.at(x, y) != Sprite.Cell.OUTLINE;
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 5, 12})
    void theOutlineTouchesTheBodyAllRound(int level) {
        for (Sprite sprite : sprites(hundreds(level))) {
            for (int y = -1; y <= Sprite.SIZE; y++) {
                for (int x = -1; x <= Sprite.SIZE; x++) {
                    boolean beside = isFilled(sprite, x - 1, y)
                            || isFilled(sprite, x + 1, y)
                            || isFilled(sprite, x, y - 1)
                            || isFilled(sprite, x, y + 1);
                    assertThat(sprite.at(x, y) == Sprite.Cell.OUTLINE).isEqualTo(beside && !isFilled(sprite, x, y));
                }
            }
        }
    }

    /** The filled cells that differ from their mirror images. */
    private static IntStream lopsided(Sprite sprite) {
        return IntStream.range(0, 256)
                .filter(i -> isFilled(sprite, i % 16, i / 16)
                        && sprite.at(i % 16, i / 16) != sprite.at(LAST - i % 16, i / 16));
    }

    @Test
    void theBodyIsSymmetricButForATailOnTheRight() {
        List<Sprite> tailed = sprites(hundreds(1)).stream()
                .filter(sprite -> lopsided(sprite).count() > 0)
                .toList();
        assertThat(tailed)
                .hasSizeBetween(180, 280)
                .allMatch(sprite -> lopsided(sprite).allMatch(i -> i % 16 > 9 && i / 16 > 8));
        rig.content("rules", "{'creatures': {'sprite': {'tail': 0}}}").engine();
        assertThat(sprites(hundreds(12))).allMatch(sprite -> lopsided(sprite).count() == 0);
    }

    @Test
    void aCompanionEvolvesIntoAFormOfTheSameSeed() {
        Trial game = rig.start(3);
        Creature young = creatures.companion(game.game().view()).orElseThrow();
        run(game, "train(91)");
        assertThat(creatures.companion(game.game().view()).orElseThrow())
                .matches(pet -> pet.level() == 4 && pet.form() == 0);
        run(game, "train(1)");
        Creature grown = creatures.companion(game.game().view()).orElseThrow();
        assertThat(List.of(grown.form(), grown.seed(), grown.element()))
                .containsExactly(1, young.seed(), young.element());
        assertThat(sprites(List.of(young, grown))).doesNotHaveDuplicates();
        assertThat(game.log())
                .last()
                .asString()
                .contains("evolved into " + game.say(grown.name()))
                .doesNotContain(game.say(young.name()) + "!");
    }

    @Test
    void theElementsBeatOneAnotherInARing() {
        List<Element> elements =
                hundreds(1).stream().map(Creature::element).distinct().toList();
        assertThat(elements)
                .hasSize(6)
                .allSatisfy(element ->
                        assertThat(elements).map(element::against).containsExactlyInAnyOrder(1, -1, 0, 0, 0, 0));
    }

    /** Writes the picture that the manual shows. */
    @Test
    void aSheetOfAHundredHasNoTwoAlike() throws IOException {
        List<Sprite> hundred = sprites(hundreds(1).subList(0, 100));
        assertThat(hundred).map(Sprite::cells).doesNotHaveDuplicates();
        BufferedImage sheet = new BufferedImage(1080, 1080, BufferedImage.TYPE_INT_RGB);
        for (int y = 0; y < sheet.getHeight(); y++) {
            for (int x = 0; x < sheet.getWidth(); x++) {
                int colour = hundred.get(y / 108 * 10 + x / 108).colour(x % 108 / 6 - 1, y % 108 / 6 - 1);
                sheet.setRGB(x, y, colour == 0 ? 0xF3F0E2 : colour);
            }
        }
        ImageIO.write(sheet, "png", new File("target/critters-sheet.png"));
    }
}
