package dev.wayfare.core;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wayfare.api.Dialog;
import dev.wayfare.api.DialogKey;
import dev.wayfare.api.Engine;
import dev.wayfare.api.EventKey;
import dev.wayfare.api.RandomStream;
import dev.wayfare.api.Roster;
import dev.wayfare.api.Slice;
import dev.wayfare.api.Stat;
import dev.wayfare.api.Step;
import dev.wayfare.api.Text;
import dev.wayfare.api.WorldState;
import dev.wayfare.core.game.LiveGame;
import dev.wayfare.core.save.FullComparison;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** A recording looks only at what each step wrote, and must miss nothing by that. */
class MarksTest extends Fixture {
    record Note(int number, Text text) {}

    private static final Note BLANK = new Note(0, Text.verbatim("0"));
    private static final Slice<Note> NOTE = Slice.of("note", BLANK);
    private static final Roster<Note> NOTES = new Roster<>("notes", BLANK);
    private static final DialogKey<Note> PAGE = DialogKey.of("page", Note.class);
    private static final EventKey<Note> LATER = EventKey.of("later", Note.class);

    private final List<Stat> counters = new ArrayList<>();

    /** Few values are drawn, so that parts often go back to what they were. */
    private void meddle(WorldState world) {
        RandomStream random = world.random();
        for (int i = random.between(0, 5); i > 0; i--) {
            int number = random.between(0, 1);
            Note note = new Note(number, Text.verbatim("" + random.between(0, 1)));
            switch (random.between(0, 9)) {
                case 0 -> world.set(Stat.named("x"), number);
                case 1 -> world.set(Stat.named("y"), world.random("other").uniform());
                case 2 -> world.set(Stat.named("lit"), number);
                case 3 -> world.set(Stat.named("name"), "w" + number);
                case 4 -> world.set(counters.get(random.between(0, 2)), number);
                case 5 -> world.set(NOTE, note);
                case 6 -> world.set(NOTES, random.between(9, 10), random.chance(0.5) ? note : null);
                case 7 -> {
                    for (int timers = random.chance(0.2) ? 40 : 1; timers > 0; timers--) {
                        world.schedule(random.between(1, 4), LATER, note);
                    }
                }
                case 8 -> world.open(PAGE, note);
                default -> world.random("unused");
            }
        }
        if (world.ticks() == 60) {
            world.end("done");
        }
    }

    @Test
    void eachStepHasTheMarksThatComparingEverythingGives() {
        content("base", "stats", "{'x': {}, 'y': {'fraction': true}, 'lit': {'start': false}, 'name': {'start': ''}}");
        addOn("extra");
        content("extra", "stats", "{'gone': {'start': 1}}");
        plugin(
                "chaos",
                setup -> {
                    setup.own(NOTE);
                    setup.own(NOTES);
                    counters.clear();
                    List.of("b", "a", "c").forEach(key -> counters.add(setup.counter("seen", key)));
                    setup.on(LATER, (world, note) -> world.add(Stat.named("x"), note.number()));
                    setup.dialog(
                            PAGE,
                            (view, note) -> Dialog.saying(Text.of("page"))
                                    .choice("go", Text.of("go"), this::meddle)
                                    .choice("no", Text.of("no"), world -> {
                                        meddle(world);
                                        world.refuse(Text.of("no"));
                                    }));
                },
                this::meddle);
        Set<String> parts = new HashSet<>();
        for (int seed = 0; seed < 20; seed++) {
            Engine engine = engine();
            LiveGame game = (LiveGame) engine.newGame(seed);
            FullComparison all = new FullComparison();
            List<Map<String, String>> expected = new ArrayList<>();
            for (int i = 0; game.view().ending().isEmpty(); i++) {
                if (i == seed) {
                    game.record();
                    expected.add(all.changes(game.world()));
                } else if (i == 40) {
                    game = game.without("extra");
                    expected.add(all.changes(game.world()));
                }
                if (game.prompt().isPresent()) {
                    assertThat(choose(game, "no").result()).isEqualTo(Step.Result.REFUSED);
                }
                assertThat(game.prompt().isPresent() ? choose(game, "go") : game.tick())
                        .matches(Step::done);
                if (i >= seed) {
                    expected.add(all.changes(game.world()));
                }
            }
            Path replay = folder.resolve("replay.json");
            game.saveReplay(replay);
            assertThat(FullComparison.recordedIn(replay)).as("seed %d", seed).isEqualTo(expected);
            expected.subList(1, expected.size()).forEach(step -> parts.addAll(step.keySet()));
        }
        assertThat(parts)
                .contains("stats.name", "stats.gone", "slices.chaos/seen", "slices.chaos/note", "slices.chaos/notes")
                .contains("streams.chaos/other", "timers", "dialogs", "ending");
    }
}
