package dev.wayfare.plugins.storylets;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wayfare.api.Engine;
import dev.wayfare.api.Game;
import dev.wayfare.api.Inspector;
import dev.wayfare.api.Stat;
import dev.wayfare.lab.Autoplay;
import dev.wayfare.lab.Lab;
import dev.wayfare.lab.Lookahead;
import dev.wayfare.lab.RandomBot;
import dev.wayfare.lab.Rig;
import dev.wayfare.lab.Trace;
import dev.wayfare.lab.Trial;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class CastTest {
    private final Rig rig = Rig.plugins("storylets")
            .content("stats", "{'x': {}}")
            .content("collections", "{'crew': {'fields': {'skill': 'number'}, 'stats': {'hp': {'start': 10}}}}")
            .content("crew", "{'ann': {'skill': 3}, 'bo': {'skill': 2}, 'cy': {'skill': 1}}");

    @AfterEach
    void close() {
        rig.close();
    }

    private Set<String> castsOf(String cast) {
        Engine engine = rig.content("storylets", "{'s': {'cast': {" + cast + "}, 'text': '{a} {b}'}}")
                .engine();
        assertThat(engine.problems()).isEmpty();
        return LongStream.range(0, 100)
                .boxed()
                .flatMap(seed -> new Trial(engine.newGame(seed)).tick(1).log().stream())
                .collect(Collectors.toSet());
    }

    @Test
    void eachRoleGoesToADifferentEntryInEveryWayThatItCan() {
        assertThat(castsOf("'a': 'c in crew', 'b': 'c in crew where c.skill > 1'"))
                .containsExactlyInAnyOrder("ann bo", "bo ann", "cy ann", "cy bo");
    }

    @Test
    void anEarlierRoleLeavesTheOnlyFitEntryToALaterOne() {
        assertThat(castsOf("'a': 'c in crew where c.skill > 1', 'b': 'c in crew where c.skill == 3'"))
                .containsExactly("bo ann");
    }

    @Test
    void aRoleMayDependOnAnother() {
        assertThat(castsOf("'a': 'c in crew where c.skill == b.skill + 2', 'b': 'c in crew'"))
                .containsExactly("ann cy");
    }

    @Test
    void alsoThroughAValue() {
        rig.content("values", "{'a_skill': 'a.skill'}");
        assertThat(castsOf("'a': 'c in crew', 'b': 'c in crew where c.skill == a_skill + 2'"))
                .containsExactly("cy ann");
    }

    @Test
    void whyNamesTheRoleThatCannotBeFilled() {
        assertThat(castsOf("'a': 'c in crew where c.skill == 3', 'b': 'c in crew where c.skill > 2'"))
                .isEmpty();
        Inspector inspector = rig.engine().inspector();
        List<BitSet> held = new ArrayList<>();
        inspector.probed(1, change -> {}, "storylets/s", held::add).tick();
        assertThat(inspector.clauses("storylets/s"))
                .containsExactly("cast a: c in crew where c.skill == 3", "cast b: c in crew where c.skill > 2");
        assertThat(held).singleElement().hasToString("{0}");
    }

    @Test
    void theCastIsSavedWithThePageAndAStoryletNeedsNoText() throws IOException {
        Trial game = rig.content("storylets", """
                        {'begin': {'on': 'start', 'do': 'story(`burn`)'},
                         'burn': {'when': false, 'cast': {'who': 'c in crew where c.skill == 2'}, 'text': '{who}', 'choices': {
                           'help': {'each': 'c in crew where c != who', 'text': '{c}', 'do': ['who.hp -= c.skill']}}},
                         'after': {'when': 'chose(`burn`, `help`) && !seen(`rest`)', 'next': 'rest'}}""")
                .content("dialogs", "{'rest': {'speaker': 'Cook', 'text': 'Rest.'}}")
                .start(1);
        ByteArrayOutputStream save = new ByteArrayOutputStream();
        game.game().save(save);
        Trial loaded = new Trial(game.game().engine().load(new ByteArrayInputStream(save.toByteArray())));
        assertThat(loaded.openChoices()).containsExactly("help/ann", "help/cy");
        assertThat(loaded.choose("help/ann").get("crew.bo.hp")).isEqualTo(7);
        assertThat(loaded.tick(1).choose("next").tick(5).log()).containsExactly("Cook: Rest.");
    }

    @Test
    void botsAnswerQuestionsAndAnAuditCountsAChoiceForEachAsOne() {
        Engine engine = rig.content("storylets", """
                        {'s': {'text': 'S', 'choices': {'pay': {'each': 'c in crew', 'text': '{c}', 'ask': {'min': 2, 'max': 4}, 'do': ['x = answer', 'end(`paid`)']}}}}""").engine();
        assertThat(LongStream.range(0, 50).mapToObj(seed -> {
                    Game game = engine.newGame(seed);
                    Autoplay.of(new RandomBot()).play(game);
                    return game.view().get(Stat.named("x"));
                }))
                .containsOnly(2.0, 3.0, 4.0);
        Game planned = engine.newGame(1);
        Autoplay.of(new Lookahead("x", 0, 1)).play(planned);
        assertThat(planned.view().get(Stat.named("x"))).isEqualTo(4);
        assertThat(Lab.of(engine)
                        .seeds(1, 20)
                        .tracedAudit()
                        .trace()
                        .orElseThrow()
                        .choices())
                .containsOnlyKeys(new Trace.Pick("storylets/s", "pay"));
    }
}
