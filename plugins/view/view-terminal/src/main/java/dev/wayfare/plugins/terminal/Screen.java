package dev.wayfare.plugins.terminal;

import dev.wayfare.api.Driver;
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

/** Plays on the full screen: draws, reads keys, and gives the terminal back as it found it. */
final class Screen {
    private static final long FRAME_MILLIS = 40;
    private static final long SAVING_MILLIS = 2000;

    private static final int LONGEST_TYPED = 1 << 20;
    private static final int ESCAPE = 27;
    private static final int DELETE = 127;
    private static final long PASTING_MILLIS = 1000;
    private static final String MARK_PASTES = "\033[?2004h";
    private static final String UNMARK_PASTES = "\033[?2004l";

    private final Terminal terminal;
    private final TerminalSession play;

    private final StringBuilder typed = new StringBuilder();
    private final AtomicBoolean interrupted = new AtomicBoolean();
    private final AtomicBoolean disturbed = new AtomicBoolean();

    private int selected;
    private Scroll scroll = new Scroll();
    private String scrolled = "";
    private List<String> asked = List.of();

    Screen(Terminal terminal, TerminalSession play) {
        this.terminal = terminal;
        this.play = play;
    }

    /** {@code abandon} is handed what gives the terminal back, for another thread to run if this one hangs. */
    void play(Consumer<Runnable> abandon) throws IOException {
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
        abandon.accept(restore);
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
        while (!play.hasLeft() && !interrupted.get()) {
            changed |= play.shortcuts.refresh();

            Question question = play.question();
            if (changed || disturbed.get()) {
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
            changed = play.advance((now - before) / 1e9) || key != NonBlockingReader.READ_EXPIRED;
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
        if (!question.text().equals(scrolled)) {
            scrolled = question.text();
            scroll = new Scroll();
        }
        Size size = terminal.getSize();
        int columns = size.getColumns() > 0 ? size.getColumns() : 80;
        int rows = size.getRows() > 0 ? size.getRows() : 24;
        if (disturbed.getAndSet(false)) {
            display.resize(Size.of(columns, rows));
            display.clear();
        }
        Words words = play.words;
        String pace = play.driver().isPaused()
                ? words.own("paused")
                : words.own("speed", "speed", play.driver().speed());
        // The last column stays empty, since terminals differ on what writing there does.
        Layout layout = new Layout(play, Math.max(1, columns - 1), rows);
        List<AttributedString> lines =
                new ArrayList<>(layout.lines(question, selected, scroll, typed.toString(), pace));
        synchronized (terminal) {
            if (!interrupted.get()) {
                display.update(lines, 0);
            }
        }
    }

    private void press(int key, Question question) throws IOException {
        List<Question.Item> items = question.items();
        boolean enter = key == '\r' || key == '\n';
        if (key == NonBlockingReader.EOF || (question.typed() == null && (key == 'q' || key == 'Q'))) {
            play.leave();
        } else if (key == ESCAPE) {
            String sequence = sequence();
            int step = sequence.endsWith("A") ? -1 : sequence.endsWith("B") ? 1 : 0;
            selected = Math.floorMod(selected + step, Math.max(1, items.size()));
            scroll.press(sequence);
            if (sequence.equals("200~")) {
                paste(question);
            }
        } else if (question.typed() != null) {
            type(key, enter, question.typed());
        } else if (enter && selected < items.size()) {
            play.pick(items.get(selected));
        } else if (key >= '1' && key <= '9' && key - '1' < items.size()) {
            selected = key - '1';
            play.pick(items.get(selected));
        } else if (!play.shortcuts.press(key) && play.game().ticksPerSecond().isPresent()) {
            pace(key, play.driver());
        }
    }

    private static void pace(int key, Driver driver) {
        if (key == ' ' || key == 'p' || key == 'P') {
            driver.pace(!driver.isPaused(), driver.speed());
        } else if (key == '+' || key == '=' || key == '-') {
            driver.pace(
                    driver.isPaused(),
                    Math.max(Driver.SLOWEST, Math.min(Driver.FASTEST, driver.speed() * (key == '-' ? 0.5 : 2))));
        }
    }

    private void type(int key, boolean enter, Consumer<String> answer) {
        if (enter) {
            play.answer(() -> answer.accept(typed.toString()));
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
