package dev.wayfare.lab;

import static java.util.Objects.requireNonNull;

import dev.wayfare.api.Change;
import dev.wayfare.api.Data;
import dev.wayfare.api.Engine;
import dev.wayfare.api.Game;
import dev.wayfare.api.Input;
import dev.wayfare.api.Prompt;
import dev.wayfare.api.RandomStream;
import dev.wayfare.api.Step;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Follows one game into a {@link Trace}. What a step that is undone did counts for nothing. */
final class Tracer {
    /** Choices are tried against each other in the games of one seed in so many, the first time that a page is shown. */
    private static final int JUDGED = 8;

    final Game game;

    private final Trace trace;
    private final @Nullable Lookahead judge;
    private final List<Change> pending = new ArrayList<>();
    private final Ledger ledger;
    private final Set<String> judged = new HashSet<>();

    private long sampled = -1;

    Tracer(Trace trace, Engine engine, long seed, @Nullable Lookahead judge) {
        this.trace = trace;
        this.judge = seed % JUDGED == 0 ? judge : null;
        ledger = trace.ledger;
        trace.games++;
        game = engine.inspector().traced(seed, pending::add);
        if (game.fault().isEmpty()) {
            note(null);
        }
    }

    void after(@Nullable Input input, Step step) {
        if (step.done()) {
            ChoiceTally taken = input instanceof Input.Answer answer
                    ? trace.choice(answer.page(), answer.picked())
                    : input instanceof Input.Act act ? trace.choice("(actions)", act.action()) : null;
            if (taken != null) {
                taken.taken++;
            }
            note(taken);
        }
        pending.clear();
    }

    private void note(@Nullable ChoiceTally taken) {
        trace.steps++;
        for (int i = 0; i < pending.size(); i++) {
            Change change = pending.get(i);
            switch (change.part()) {
                case Change.CITED -> trace.cite(change.value().toString());
                case Change.ROLLED -> {
                    Data roll = (Data) change.value();
                    (taken != null ? taken : trace.choice("(ticks)", change.mod()))
                            .roll((Double) requireNonNull(roll.get("odds")), Boolean.TRUE.equals(roll.get("won")));
                }
                default -> ledger.enter(change);
            }
        }
        pending.clear();
        ledger.close();
        look();
    }

    private void look() {
        if (game.view().ticks() != sampled) {
            sampled = game.view().ticks();
            trace.timeline.sample(game.view());
        }
        game.prompt().ifPresent(prompt -> {
            prompt.choices().forEach(choice -> shown(prompt.page(), choice.id(), choice.open()));
            if (judge != null && judged.add(prompt.page())) {
                compare(prompt, judge);
            }
        });
        if (game.status() == Game.Status.IDLE) {
            game.actions(1).forEach((id, action) -> shown("(actions)", id, action.open()));
        }
    }

    private void shown(String page, String choice, boolean open) {
        ChoiceTally tally = trace.choice(page, choice);
        tally.shown++;
        tally.open += open ? 1 : 0;
    }

    private void compare(Prompt prompt, Lookahead by) {
        List<Input.Answer> answers = Lookahead.answers(prompt);
        if (answers.size() < 2) {
            return;
        }
        double[] scores = by.scores(game, answers, RandomStream.of(game.seed(), "(judge) " + prompt.page()));
        double top = Arrays.stream(scores).max().orElseThrow();
        boolean alone = Arrays.stream(scores).filter(score -> score == top).count() == 1;
        for (int i = 0; i < scores.length; i++) {
            ChoiceTally tally = trace.choice(prompt.page(), answers.get(i).choice());
            tally.trials++;
            tally.best += scores[i] == top && alone ? 1 : 0;
            tally.worse += scores[i] < top ? 1 : 0;
        }
    }

    void finish() {
        ledger.addTo(trace);
    }
}
