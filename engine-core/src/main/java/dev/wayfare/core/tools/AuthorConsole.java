package dev.wayfare.core.tools;

import static java.util.Objects.requireNonNull;

import dev.wayfare.api.Change;
import dev.wayfare.api.Inspector;
import dev.wayfare.api.ProblemException;
import dev.wayfare.api.Session;
import dev.wayfare.api.Stat;
import dev.wayfare.api.Step;
import dev.wayfare.api.Text;
import dev.wayfare.core.game.LiveGame;
import dev.wayfare.core.game.LoadedEngine;
import dev.wayfare.core.save.SaveFile;
import dev.wayfare.core.store.AutosavedSession;
import java.math.BigDecimal;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;

/** The {@link Session.Console} of a game that is being developed. */
final class AuthorConsole implements Session.Console {
    private static final String HELP = """
            set STAT FORMULA   sets a stat
            do EFFECT          runs an effect, such as: do x += roll(1, 6)
            fire KIND/ID       makes an entry take effect, whatever its conditions
            undo               goes back to before the last choice, command or Next
            who STAT           tells which mod, entry and line last changed a stat
            show FORMULA       works out a stat, a value or any formula""";

    private final AutosavedSession session;
    private final Reloader reloader;
    private final History history;
    private int build;

    AuthorConsole(AutosavedSession session, Reloader reloader, History history) {
        this.session = session;
        this.reloader = reloader;
        this.history = history;
        Reloader.Build latest = reloader.latest(session.game().engine());
        // A game that starts while a file is broken plays the content from before, and its author must hear of that.
        build = latest.current() ? latest.number() : -1;
    }

    @Override
    public Optional<String> refresh() {
        Reloader.Build latest = reloader.latest(session.game().engine());
        if (latest.number() == build) {
            return Optional.empty();
        }
        build = latest.number();
        boolean same = latest.engine().equals(session.game().engine());
        return Optional.of(
                same
                        ? latest.report()
                        : latest.report()
                                + restore(latest.engine(), session.game().snapshot()));
    }

    /** Returns what the author should know of it, with a line break before each line. */
    private String restore(LoadedEngine engine, SaveFile save) {
        try {
            LiveGame game = engine.restore(save, "the game");
            session.replace(game);
            return game.notices().stream()
                    .map(notice -> "\n" + game.render(notice, Locale.ENGLISH))
                    .collect(Collectors.joining());
        } catch (ProblemException e) {
            return "\nThis game stays as it was: " + e.getMessage();
        }
    }

    @Override
    public String run(String command) {
        String[] words = (command.strip() + " ").split("\\s+", 2);
        String rest = words[1].strip();
        LiveGame game = session.game();
        Inspector inspector = game.engine().inspector();
        try {
            return switch (words[0].toLowerCase(Locale.ROOT)) {
                case "set" -> outcome(inspector.run(game, rest.replaceFirst("\\s*=\\s*|\\s+", " = ")));
                case "do" -> outcome(inspector.run(game, rest));
                case "fire" -> outcome(inspector.fire(game, rest));
                case "undo" ->
                    history.undo()
                            .map(save -> "Undone." + restore(game.engine(), save))
                            .orElse("There is nothing to undo.");
                case "who" -> who(game.world().rules.slot(Stat.named(rest)).name());
                case "show" -> {
                    Object result =
                            Vocabulary.worded(() -> new Vocabulary(game.engine().outline()).result(rest, game.world()));
                    yield result instanceof Text text ? game.render(text, Locale.ENGLISH) : plain(result);
                }
                default -> HELP;
            };
        } catch (IllegalArgumentException e) {
            return String.valueOf(e.getMessage());
        }
    }

    /** A command that faults has changed nothing, so it need not stop the game. */
    private String outcome(Step step) {
        session.touch();
        if (step.result() == Step.Result.FAULTED) {
            String fault = session.game().fault().orElseThrow().toString();
            return fault + restore(session.game().engine(), history.undo().orElseThrow());
        }
        return step.done() ? "Done." : session.game().render(requireNonNull(step.reason()), Locale.ENGLISH);
    }

    private String who(String stat) {
        return history.lastWrite(stat)
                .map(write -> {
                    Change.Origin origin = write.change().origin();
                    String by = origin == null
                            ? write.change()
                                            .mod()
                                            .equals(session.game()
                                                    .engine()
                                                    .setting()
                                                    .id())
                                    ? "this console"
                                    : write.change().mod() + ", in its Java code"
                            : origin.mod() + ", " + origin.entry() + ", " + origin.file() + ":" + origin.line();
                    return stat + " went from " + plain(write.before()) + " to "
                            + plain(write.change().value()) + " at tick " + write.tick() + ": " + by;
                })
                .orElse("Nothing has changed " + stat + " since this game was started or loaded.");
    }

    private static String plain(Object value) {
        return value instanceof Double number
                ? BigDecimal.valueOf(number).stripTrailingZeros().toPlainString()
                : value.toString();
    }
}
