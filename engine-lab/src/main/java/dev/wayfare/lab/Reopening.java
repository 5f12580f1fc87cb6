package dev.wayfare.lab;

import dev.wayfare.api.Engine;
import dev.wayfare.api.Game;
import dev.wayfare.api.Problem;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Opens a save of the older version under today's, and plays on in search of faults. */
final class Reopening {
    /** On how many seeds the older version plays on from a save, to show that a fault is not its own too. */
    private static final int RETRIES = 8;

    private final Sampler older;
    private final Sampler today;
    private final SaveLosses losses;

    Reopening(Sampler older, Sampler today, SaveLosses losses) {
        this.older = older;
        this.today = today;
        this.losses = losses;
    }

    void open(Moment moment, Evidence evidence, Runnable pulse) {
        evidence.saves++;
        String save = Moment.json(moment.game()::save);
        losses.open(moment, save, (breakage, weight) -> evidence.add(breakage, weight, moment))
                .ifPresent(loaded -> {
                    List<Game> games = new ArrayList<>(answered(loaded));
                    today.playOn(loaded, moment.playOn(), pulse);
                    games.add(loaded);
                    for (Game game : games) {
                        game.fault().ifPresent(fault -> evidence.add(breakage(fault, game, save), 0, moment));
                    }
                });
    }

    /** A copy that has taken each open choice that needs nothing typed. */
    private static List<Game> answered(Game game) {
        List<Game> branches = new ArrayList<>();
        game.prompt()
                .ifPresent(prompt -> prompt.choices().stream()
                        .filter(choice -> choice.open() && !game.asks().containsKey(choice.id()))
                        .forEach(choice -> {
                            Game copy = game.fork();
                            copy.choose(prompt, choice.id());
                            branches.add(copy);
                        }));
        return branches;
    }

    private static Breakage breakage(Problem fault, Game game, String save) {
        String place = fault.file() == null
                ? fault.mod() + " " + gist(fault)
                : fault.mod() + " " + fault.file() + ":" + fault.line() + ":" + fault.column();
        Problem problem = fault.withMessage("an older save faults as it is played on: " + fault.message());
        return new Breakage(Breakage.Kind.FAULT, place, problem, null, save, Moment.json(game::saveReplay));
    }

    /** False for a fault that the older version has too, in its own games or when it plays on from the same save. */
    boolean isNew(Breakage breakage, Evidence evidence) {
        if (breakage.kind() != Breakage.Kind.FAULT) {
            return true;
        }
        Predicate<Problem> same = fault -> isSame(fault, breakage.problem());
        if (evidence.faults.stream().anyMatch(same)) {
            return false;
        }
        Game saved = Moment.load(older.engine, breakage.save());
        for (int retry = 0; retry < RETRIES; retry++) {
            Game game = saved.fork((saved.seed() + retry) % Engine.SEEDS);
            List<Game> answered = answered(game);
            older.playOn(game, Sampler.FARTHEST, () -> {});
            if (Stream.concat(answered.stream(), Stream.of(game))
                    .flatMap(each -> each.fault().stream())
                    .anyMatch(same)) {
                return false;
            }
        }
        return true;
    }

    /** An edit elsewhere moves a fault to another line, and one on its own line changes the words around it. */
    private static boolean isSame(Problem old, Problem now) {
        return Objects.equals(old.mod(), now.mod())
                && gist(now).endsWith(gist(old))
                && (marked(old).equals(marked(now))
                        || (Objects.equals(old.file(), now.file()) && Objects.equals(old.line(), now.line())));
    }

    /** A fault's message without the numbers, which differ from game to game. */
    private static String gist(Problem fault) {
        return fault.message().replaceAll("-?\\d[\\d.,E]*", "#");
    }

    /** The quoted formula that the carets of an excerpt point into, or else all of its line. */
    private static String marked(Problem fault) {
        String[] lines = Objects.toString(fault.excerpt(), "").split("\n", -1);
        int caret = lines.length < 2 ? -1 : lines[1].indexOf('^');
        int from = lines[0].lastIndexOf('"', caret);
        int to = lines[0].indexOf('"', from + 1);
        return from < 0 || to < 0 ? lines[0].strip() : lines[0].substring(from, to);
    }
}
