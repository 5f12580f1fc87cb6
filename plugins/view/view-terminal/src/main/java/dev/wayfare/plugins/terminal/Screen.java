package dev.wayfare.plugins.terminal;

import dev.wayfare.api.Game;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jline.terminal.Attributes;
import org.jline.terminal.Size;
import org.jline.terminal.Terminal;
import org.jline.utils.AttributedString;
import org.jline.utils.Display;
import org.jline.utils.InfoCmp.Capability;
import org.jline.utils.NonBlockingReader;

/** Plays on the full screen: keeps the pace, reads keys, and gives the terminal back as it found it. */
final class Screen {
    private static final long FRAME_MILLIS = 40;
    private static final long SAVING_MILLIS = 2000;
    private static final double[] SPEEDS = {0.25, 0.5, 1, 2, 4, 8, 16};
    private static final double AUTO_TICK_SECONDS = 0.25;
    private static final double AUTO_CHOICE_SECONDS = 2;
    private static final int LONGEST_TYPED = 1 << 20;
    private static final int ESCAPE = 27;
    private static final int DELETE = 127;
    private static final long PASTING_MILLIS = 1000;
    private static final String MARK_PASTES = "\033[?2004h";
    private static final String UNMARK_PASTES = "\033[?2004l";

    private final Terminal terminal;
    private final Sitting sitting;
    private final Watchdog watchdog;
    private final StringBuilder typed = new StringBuilder();
    private final AtomicBoolean interrupted = new AtomicBoolean();
    private final AtomicBoolean disturbed = new AtomicBoolean();
    private int speed = 2;
    private boolean paused;
    private int selected;
    private List<String> asked = List.of();
    private double ticksOwed;

    Screen(Terminal terminal, Sitting sitting, Watchdog watchdog) {
        this.watchdog = watchdog;
        this.terminal = terminal;
        this.sitting = sitting;
    }

    void play() throws IOException {
        Attributes original = terminal.enterRawMode();
        AtomicBoolean restored = new AtomicBoolean();
        Runnable restore = () -> {
            synchronized (terminal) {
                interrupted.set(true);
                if (!restored.getAndSet(true)) {
                    terminal.writer().write(UNMARK_PASTES);
                    terminal.puts(Capability.cursor_normal);
                    terminal.puts(Capability.exit_ca_mode);
                    terminal.flush();
                    terminal.setAttributes(original);
                }
            }
        };
        Thread playing = Thread.currentThread();
        Thread onKill = new Thread(() -> {
            restore.run();
            try {
                // The loop has now been told to stop, and saves on its way out.
                playing.join(SAVING_MILLIS);
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            }
        });
        watchdog.beforeGivingUp(restore);
        Runtime.getRuntime().addShutdownHook(onKill);
        terminal.handle(Terminal.Signal.INT, signal -> interrupted.set(true));
        terminal.handle(Terminal.Signal.WINCH, signal -> disturbed.set(true));
        terminal.handle(Terminal.Signal.TSTP, Terminal.SignalHandler.SIG_IGN);
        try {
            terminal.puts(Capability.enter_ca_mode);
            terminal.puts(Capability.cursor_invisible);
            terminal.writer().write(MARK_PASTES);
            disturbed.set(true);
            loop();
        } finally {
            restore.run();
        }
    }

    private void loop() throws IOException {
        Display display = new Display(terminal, true);
        long before = System.nanoTime();
        boolean changed = true;
        while (!sitting.hasLeft() && !interrupted.get()) {
            changed |= sitting.shortcuts.refresh();
            long inputs = sitting.game().inputs();
            sitting.afterSteps();
            Question question = sitting.question();
            if (changed || inputs != sitting.game().inputs() || disturbed.get()) {
                draw(display, question);
            }
            int key = terminal.reader().read(FRAME_MILLIS);
            if (key != NonBlockingReader.READ_EXPIRED) {
                press(key, question);
                // What is pasted is taken in one go, and not drawn letter by letter.
                while (question.typed() != null
                        && typed.length() > 0
                        && terminal.reader().peek(1) >= ' ') {
                    press(terminal.reader().read(), question);
                }
            }
            long now = System.nanoTime();
            changed = advance((now - before) / 1e9) || key != NonBlockingReader.READ_EXPIRED;
            before = now;
        }
    }

    private void draw(Display display, Question question) {
        List<String> ids =
                question.items().stream().map(item -> item.choice().id()).toList();
        if (!ids.equals(asked)) {
            asked = ids;
            selected = IntStream.range(0, ids.size())
                    .filter(i -> question.items().get(i).choice().open())
                    .findFirst()
                    .orElse(0);
        }
        Size size = terminal.getSize();
        int columns = size.getColumns() > 0 ? size.getColumns() : 80;
        int rows = size.getRows() > 0 ? size.getRows() : 24;
        if (disturbed.getAndSet(false)) {
            display.resize(Size.of(columns, rows));
            display.clear();
        }
        Words words = sitting.words;
        String pace = paused ? words.own("paused") : words.own("speed", "speed", SPEEDS[speed]);
        // The last column stays empty, since terminals differ on what writing there does.
        Layout layout = new Layout(sitting, Math.max(1, columns - 1), rows);
        List<AttributedString> lines = new ArrayList<>(layout.lines(question, selected, typed.toString(), pace));
        synchronized (terminal) {
            if (!interrupted.get()) {
                display.update(lines, 0);
            }
        }
    }

    /** Runs the ticks that are due. After a stall it does not hurry to catch up. */
    private boolean advance(double seconds) {
        Game game = sitting.game();
        if (game.ticksPerSecond().isEmpty()) {
            ticksOwed += seconds / (sitting.isRunning() ? AUTO_TICK_SECONDS : AUTO_CHOICE_SECONDS);
            if (ticksOwed < 1) {
                return false;
            }
            ticksOwed = 0;
            return sitting.shortcuts.autoStep();
        }
        if (paused || !sitting.isRunning()) {
            ticksOwed = 0;
            return false;
        }
        ticksOwed += Math.min(seconds, 0.25) * game.ticksPerSecond().orElse(0) * SPEEDS[speed];
        boolean any = ticksOwed >= 1;
        for (; ticksOwed >= 1 && sitting.isRunning(); ticksOwed--) {
            sitting.tick();
        }
        return any;
    }

    private void press(int key, Question question) throws IOException {
        List<Question.Item> items = question.items();
        boolean enter = key == '\r' || key == '\n';
        if (key == NonBlockingReader.EOF || (question.typed() == null && (key == 'q' || key == 'Q'))) {
            sitting.leave();
        } else if (key == ESCAPE) {
            String sequence = sequence();
            int step = sequence.endsWith("A") ? -1 : sequence.endsWith("B") ? 1 : 0;
            selected = Math.floorMod(selected + step, Math.max(1, items.size()));
            if (sequence.equals("200~")) {
                paste(question);
            }
        } else if (question.typed() != null) {
            type(key, enter, question.typed());
        } else if (enter && selected < items.size()) {
            sitting.pick(items.get(selected));
        } else if (key >= '1' && key <= '9' && key - '1' < items.size()) {
            selected = key - '1';
            sitting.pick(items.get(selected));
        } else if (sitting.shortcuts.press(key)) {
            ticksOwed = 0;
        } else if (key == ' ' || key == 'p' || key == 'P') {
            paused = !paused;
            sitting.session().flush();
        } else if (key == '+' || key == '=' || key == '-') {
            speed = Math.max(0, Math.min(SPEEDS.length - 1, speed + (key == '-' ? -1 : 1)));
        }
    }

    private void type(int key, boolean enter, Consumer<String> answer) {
        if (enter) {
            sitting.answer(() -> answer.accept(typed.toString()));
            typed.setLength(0);
        } else if (key == DELETE || key == '\b') {
            typed.setLength(Math.max(0, typed.length() - 1));
        } else if (!Character.isISOControl(key) && typed.length() < LONGEST_TYPED) {
            typed.append((char) key);
        }
    }

    /** Reads a marked paste to its end. It is only ever text: its line breaks send nothing, and its letters are no keys. */
    private void paste(Question question) throws IOException {
        int key = terminal.reader().read(PASTING_MILLIS);
        while (key >= 0 && !(key == ESCAPE && sequence().equals("201~"))) {
            if (question.typed() != null) {
                type(key, false, question.typed());
            }
            key = terminal.reader().read(PASTING_MILLIS);
        }
    }

    /** Reads the rest of an escape sequence, so that its digits pick nothing. */
    private String sequence() throws IOException {
        int next = terminal.reader().read(FRAME_MILLIS);
        if (next != '[' && next != 'O') {
            return "";
        }
        StringBuilder rest = new StringBuilder();
        do {
            next = terminal.reader().read(FRAME_MILLIS);
            rest.append((char) next);
        } while (next >= ' ' && next < '@');
        return rest.toString();
    }
}
