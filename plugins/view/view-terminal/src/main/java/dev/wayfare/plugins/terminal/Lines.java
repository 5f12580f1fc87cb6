package dev.wayfare.plugins.terminal;

import dev.wayfare.api.Game;
import dev.wayfare.api.LogLine;
import dev.wayfare.api.Mod;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Plays by numbered lines, for a pipe or a screen reader. Time passes at once, up to the next question. */
final class Lines {
    /** A game that never asks anything still stops this often, so that the player can leave. */
    private static final int TICKS_UNASKED = 10_000;

    private static final int WIDTH = 100;

    private final BufferedReader in;
    private final PrintWriter out;
    private final Words own;
    private @Nullable TerminalSession playing;

    /** Whether the last line was a shortcut or a command, and so answered nothing. */
    private boolean commanded;

    private long printed;
    private String logged = "";

    Lines(InputStream in, OutputStream out, Words own) {
        this.in = new BufferedReader(new InputStreamReader(in, StandardCharsets.UTF_8));
        this.out = new PrintWriter(new OutputStreamWriter(out, StandardCharsets.UTF_8), true);
        this.own = own;
    }

    Optional<String> chooseSetting(List<Mod> settings) throws IOException {
        out.println(own.own("choose-setting"));
        for (int i = 0; i < settings.size(); i++) {
            out.println("  " + (i + 1) + ". " + own.of(settings.get(i).name()));
        }
        return number(settings.size()).map(index -> settings.get(index).id());
    }

    void play(TerminalSession play) throws IOException {
        playing = play;
        Words words = play.words;
        out.println(words.of(play.game().engine().setting().name()));
        out.println(words.own("seed", "seed", String.valueOf(play.game().seed())));
        out.println(words.own("line-keys"));
        while (!play.hasLeft()) {
            Game game = play.game();
            if (!play.session().id().equals(logged)) {
                logged = play.session().id();
                printed = 0;
            }
            List<LogLine> log = game.view().logAfter(0);
            printed = Math.min(
                    printed, log.isEmpty() ? 0 : log.get(log.size() - 1).number());
            printLog(play);
            for (int i = 0;
                    i < TICKS_UNASKED
                            && !commanded
                            && play.isRunning()
                            && game.ticksPerSecond().isPresent();
                    i++) {
                play.driver().tick();
                printLog(play);
            }
            for (int i = 0;
                    i < TICKS_UNASKED && play.isGamesTurn() && play.driver().autoStep();
                    i++) {
                play.advance(0);
                printLog(play);
            }
            play.advance(0);
            ask(play);
        }
    }

    private void printLog(TerminalSession play) {
        for (LogLine line : play.game().view().logAfter(printed)) {
            printed = line.number();
            String stamp = line.stamp() == null ? "" : play.words.of(line.stamp()) + "  ";
            out.println(stamp + play.words.of(line.text()));
        }
    }

    private void ask(TerminalSession play) throws IOException {
        Words words = play.words;
        Game game = play.game();
        Question question = play.question();
        out.println();
        game.panels(1).forEach((id, panel) -> {
            if (!id.equals("ending")) {
                new Painter(words, WIDTH).brief(panel).forEach(line -> out.println(line.toString()));
            }
        });
        Stream.of(play.notice(), question.title(), question.text())
                .filter(text -> !text.isEmpty())
                .forEach(out::println);
        if (play.isOver()) {
            out.println(words.own("again"));
            if (read(true).filter("n"::equalsIgnoreCase).isPresent()) {
                play.answer(play::newGame);
            } else {
                leave(play);
            }
        } else if (question.typed() != null) {
            Consumer<String> take = question.typed();
            read(false).ifPresentOrElse(typed -> play.answer(() -> take.accept(typed)), () -> leave(play));
        } else {
            choose(question, play);
        }
    }

    /** Only the open items are numbered, so that every number shown can be typed. */
    private void choose(Question question, TerminalSession play) throws IOException {
        List<Question.Item> items = new ArrayList<>(question.items());
        if (play.isRunning() && play.game().ticksPerSecond().isPresent()) {
            items.add(0, Question.item("next", () -> {}));
        }
        if (items.stream().noneMatch(item -> item.choice().open())) {
            items.add(Question.item("quit", play::leave));
        }
        List<Question.Item> open = new ArrayList<>();
        for (Question.Item item : items) {
            String mark = item.choice().open() && open.add(item) ? open.size() + "." : " -";
            String aside = play.words.aside(item.choice());
            out.println("  " + mark + " " + play.words.of(item.choice().text())
                    + (aside.isEmpty() ? "" : " [" + aside + "]"));
        }
        number(open.size()).ifPresentOrElse(index -> play.pick(open.get(index)), () -> leave(play));
    }

    private void leave(TerminalSession play) {
        if (!commanded) {
            play.leave();
        }
    }

    /** The index of the item that the player numbers, or nothing if they leave. */
    private Optional<Integer> number(int count) throws IOException {
        for (Optional<String> typed = read(true); typed.isPresent(); typed = read(true)) {
            String digits = typed.get();
            if (digits.matches("[1-9]\\d{0,5}") && Integer.parseInt(digits) <= count) {
                return Optional.of(Integer.parseInt(digits) - 1);
            }
            out.println(own.own("not-listed", "count", count));
        }
        return Optional.empty();
    }

    /** {@code keys} is false where the player is typing words of their own. */
    private Optional<String> read(boolean keys) throws IOException {
        out.print("> ");
        out.flush();
        String line = in.readLine();
        out.println();
        TerminalSession play = playing;
        if (play != null && play.shortcuts.refresh()) {
            out.println(play.notice());
        }
        commanded = play != null
                && keys
                && line != null
                && line.strip().matches("(?i)[sca]")
                && play.shortcuts.press(line.strip().charAt(0));
        if (commanded) {
            return Optional.empty();
        }
        if (play != null
                && line != null
                && line.startsWith(":")
                && play.session().console().isPresent()) {
            commanded = true;
            play.answer(() -> play.shortcuts.command(line.substring(1)));
            return Optional.empty();
        }
        return Optional.ofNullable(line).map(String::strip).filter(typed -> !typed.matches("(?i)q|quit"));
    }
}
