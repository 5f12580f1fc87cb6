package dev.wayfare.lab;

import dev.wayfare.api.Bot;
import dev.wayfare.api.Engine;
import dev.wayfare.api.Game;
import dev.wayfare.api.Input;
import dev.wayfare.api.RandomStream;
import dev.wayfare.lab.content.LabContent;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A bot that maximises a formula by Monte Carlo tree search, over choices, typed answers and actions, those offered
 * while the game runs too. It searches forks with seeds of their own, so it cannot peek at the game's coming rolls. It
 * is immutable and keeps nothing between decisions, so it plays on from a save as it would have.
 *
 * <pre>{@code
 * Autoplay.of(Planner.of("gold", 200).steps(20_000)).play(game);
 * }</pre>
 */
public final class Planner implements Bot {
    /** How far it looks in a setting whose rules do not say. */
    private static final int TICKS = 100;

    /** The default budget is enough to reach the horizon this many times. */
    private static final int PLAYOUTS = 50;

    private static final int FEWEST_STEPS = 2000;

    /** By default it considers the actions of a running game this many times on the way to its horizon. */
    private static final int LOOKS = 4;

    /** The numbers of a range are tried so finely that each could have about this many playouts. */
    private static final int PLAYOUTS_A_MOVE = 4;

    private static final int MOST_MOVES = 256;

    private final String goal;
    private final int ticks;
    private final long steps;
    private final int every;

    private Planner(String goal, int ticks, long steps, int every) {
        if (ticks < 0 || steps < 1 || every < 1) {
            throw new IllegalArgumentException(
                    "a planner's \"ticks\" cannot be below 0, nor its \"steps\" or \"every\" below 1");
        }
        this.goal = goal;
        this.ticks = ticks;
        this.steps = steps;
        this.every = every;
    }

    /** One that maximises what a formula will be after so many ticks, on the default budget. */
    public static Planner of(String goal, int ticks) {
        return new Planner(goal, ticks, Math.max(FEWEST_STEPS, (long) PLAYOUTS * ticks), Math.max(1, ticks / LOOKS));
    }

    /** The one that a setting's {@code rules.json} describes, if that has a goal. */
    public static Optional<Planner> of(Engine engine) {
        return rules(engine)
                .map(LabContent.PlannerRules::goal)
                .map(Object::toString)
                .or(() -> Lookahead.of(engine).map(Lookahead::goal))
                .map(goal -> of(engine, goal));
    }

    /** The one that a setting's {@code rules.json} describes, with this goal in place of any there. */
    public static Planner of(Engine engine, String goal) {
        Optional<LabContent.PlannerRules> rules = rules(engine);
        Planner usual = of(
                goal,
                rules.map(LabContent.PlannerRules::ticks)
                        .or(() -> Lookahead.of(engine).map(Lookahead::ticks))
                        .orElse(TICKS));
        Planner paced =
                rules.map(LabContent.PlannerRules::every).map(usual::every).orElse(usual);
        return rules.map(LabContent.PlannerRules::steps).map(paced::steps).orElse(paced);
    }

    private static Optional<LabContent.PlannerRules> rules(Engine engine) {
        return engine.inspector().read(LabContent.PlannerRules.class).values().stream()
                .findFirst();
    }

    /** This planner for another engine of the setting: whatever it has from the first one's rules, it takes from the other's. */
    Planner moved(Engine from, Engine to) {
        Planner was = of(from).orElseGet(() -> of(from, goal));
        Planner now = of(to).orElseGet(() -> of(to, goal));
        return new Planner(
                goal.equals(was.goal) ? now.goal : goal,
                ticks == was.ticks ? now.ticks : ticks,
                steps == was.steps ? now.steps : steps,
                every == was.every ? now.every : every);
    }

    /** Sets the most ticks and inputs that it simulates for one decision. */
    public Planner steps(long budget) {
        return new Planner(goal, ticks, budget, every);
    }

    /** Sets how many ticks apart it considers the actions of a running game. */
    public Planner every(int interval) {
        return new Planner(goal, ticks, steps, interval);
    }

    /** The formula that it maximises. */
    public String goal() {
        return goal;
    }

    @Override
    public String name() {
        return "planner";
    }

    @Override
    public Optional<Input> decide(Game game, RandomStream given) {
        boolean running = game.status() == Game.Status.RUNNING;
        if (running && game.view().ticks() % every != 0) {
            return Optional.empty();
        }
        RandomStream random = Pace.atThisTick(game, given);
        if (running && !Pace.allowsAction(game, random)) {
            return Optional.empty();
        }
        List<Move> moves = moves(game, random);
        if (moves.size() < 2) {
            return moves.stream().findFirst().map(Move::input);
        }
        // A nearer horizon for all the moves is better than the full one for only some.
        long reach = Math.min(ticks, steps / 2 / moves.size());
        Simulator simulator = new Simulator(
                game, game.engine().inspector().formula(goal), game.view().ticks() + reach, every, steps);
        return Optional.ofNullable(
                new TreeSearch(simulator, moves, random).best().input());
    }

    /** The moves to search, in a random order but with waiting first. */
    private List<Move> moves(Game game, RandomStream random) {
        int room = (int) Math.min(MOST_MOVES, steps / (ticks + 1L) / PLAYOUTS_A_MOVE);
        List<Move> all = Moves.of(game, room, random);
        if (game.status() != Game.Status.RUNNING) {
            return Moves.sample(all, all.size(), random);
        }
        // The offers of a running game come round again, so a small budget looks at a few of them each time.
        List<Move> moves = new ArrayList<>(List.of(Move.WAIT));
        moves.addAll(Moves.sample(all.subList(1, all.size()), Math.max(1, room / 2 - 1), random));
        return moves;
    }
}
