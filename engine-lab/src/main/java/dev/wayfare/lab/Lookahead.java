package dev.wayfare.lab;

import dev.wayfare.api.Bot;
import dev.wayfare.api.Choice;
import dev.wayfare.api.Engine;
import dev.wayfare.api.Game;
import dev.wayfare.api.Input;
import dev.wayfare.api.Inspector;
import dev.wayfare.api.Prompt;
import dev.wayfare.api.RandomStream;
import dev.wayfare.api.WorldView;
import dev.wayfare.lab.content.LabContent;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BooleanSupplier;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * A bot that tries each choice or action on forks of the game, lets the random bot play on, and picks the one after
 * which a formula is highest. The forks have seeds of their own, so it cannot peek at the game's coming rolls.
 *
 * @param goal the formula
 * @param ticks how far it plays on after the input. Dialogs that are open by then are answered too
 * @param tries on how many forks it tries each input
 */
public record Lookahead(String goal, int ticks, int tries) implements Bot {
    /** How many times it draws the arguments of each action, to find different ones to try. */
    private static final int DRAWS = 24;

    /** A fork that goes round in dialogs is scored where it stands after so many inputs. */
    private static final int MOST_INPUTS = 200;

    /** How many answers it tries for a choice that asks for one, besides giving none. */
    private static final int TYPED = 4;

    private static final RandomBot RANDOM = new RandomBot();

    public Lookahead {
        if (ticks < 0 || tries < 1) {
            throw new IllegalArgumentException("a look-ahead needs a try, and ticks that are not below 0");
        }
    }

    /** The one that a setting's {@code rules.json} describes, if it does. */
    public static Optional<Lookahead> of(Engine engine) {
        return engine.inspector().read(LabContent.LookaheadRules.class).values().stream()
                .findFirst()
                .map(rules -> new Lookahead(rules.goal().toString(), rules.ticks(), rules.tries()));
    }

    @Override
    public String name() {
        return "lookahead";
    }

    @Override
    public Optional<Input> decide(Game game, RandomStream random) {
        List<? extends Input> inputs = switch (game.status()) {
            case WAITING -> typedAnswers(game, random);
            case IDLE -> acts(game, random);
            default -> List.of();
        };
        if (inputs.size() < 2) {
            return inputs.stream().findFirst().map(Input.class::cast);
        }
        double[] scores = scores(game, inputs, random);
        double top = Arrays.stream(scores).max().orElseThrow();
        // Breaking ties by chance gets it out of a page that leads back to itself.
        return Optional.of(inputs.get(random.pick(IntStream.range(0, scores.length)
                .filter(i -> scores[i] == top)
                .boxed()
                .toList())));
    }

    static List<Input.Answer> answers(Prompt prompt) {
        return prompt.choices().stream()
                .filter(Choice::open)
                .map(choice -> Input.Answer.to(prompt, choice.id()))
                .toList();
    }

    /** Of a number that is asked for, it tries both ends and some between. */
    private static List<Input.Answer> typedAnswers(Game game, RandomStream random) {
        Prompt prompt = game.prompt().orElseThrow();
        Set<Input.Answer> answers = new LinkedHashSet<>(answers(prompt));
        new TreeMap<>(game.asks()).forEach((choice, ask) -> {
            if (answers.contains(Input.Answer.to(prompt, choice))) {
                for (int i = 0; i < TYPED; i++) {
                    answers.add(Input.Answer.to(
                            prompt,
                            choice,
                            i == 0 && ask.range() != null ? (Object) ask.range().max() : RandomBot.pick(ask, random)));
                }
            }
        });
        return List.copyOf(answers);
    }

    private static List<Input.Act> acts(Game game, RandomStream random) {
        Set<Input.Act> acts = new LinkedHashSet<>();
        game.actions(1).forEach((id, action) -> {
            for (int i = 0; i < DRAWS && action.open(); i++) {
                acts.add(RandomBot.act(id, action, random));
            }
        });
        return List.copyOf(acts);
    }

    /** Each input's mean of the goal. They are all tried on the same seeds, so that luck cancels out. */
    double[] scores(Game game, List<? extends Input> inputs, RandomStream random) {
        Inspector inspector = game.engine().inspector();
        ToDoubleFunction<WorldView> worth = inspector.formula(goal);
        long[] seeds = LongStream.generate(() -> (long) (random.uniform() * Engine.SEEDS))
                .limit(tries)
                .toArray();
        double[] scores = new double[inputs.size()];
        for (int i = 0; i < scores.length; i++) {
            for (int tried = 1; tried <= tries; tried++) {
                Game fork = game.fork(seeds[tried - 1]);
                if (!playOut(fork, inputs.get(i))) {
                    scores[i] = Double.NEGATIVE_INFINITY;
                    break;
                }
                scores[i] += (worth.applyAsDouble(fork.view()) - scores[i]) / tried;
                if (fork.inputs() == game.inputs() + 1 && inspector.draws(fork) == inspector.draws(game)) {
                    // Chance had no part in it, so every other try would be the same.
                    break;
                }
            }
        }
        return scores;
    }

    /** Sends an input and lets the random bot play on. Returns whether the input was accepted. */
    private boolean playOut(Game fork, Input input) {
        long horizon = fork.view().ticks() + ticks;
        BooleanSupplier goesOn = () -> fork.view().ticks() < horizon || fork.status() == Game.Status.WAITING;
        boolean done = fork.send(input).done();
        if (done && goesOn.getAsBoolean()) {
            new Autoplay(RANDOM, (long) ticks + MOST_INPUTS, Long.MAX_VALUE)
                    .playWhile(fork, (sent, step) -> goesOn.getAsBoolean());
        }
        return done;
    }
}
