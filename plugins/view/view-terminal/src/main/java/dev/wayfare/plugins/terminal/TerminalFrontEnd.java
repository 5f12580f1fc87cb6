package dev.wayfare.plugins.terminal;

import static java.util.Objects.requireNonNull;

import dev.wayfare.api.Engine;
import dev.wayfare.api.FrontEnd;
import dev.wayfare.api.Mod;
import dev.wayfare.api.Problem;
import dev.wayfare.api.ProblemException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import org.pf4j.Extension;

/** Picks the setting, then plays on the full screen if there is a terminal and by lines if there is not. */
@Extension
public final class TerminalFrontEnd implements FrontEnd {
    @Override
    public String name() {
        return "terminal";
    }

    @Override
    public void play(Launch launch) throws IOException {
        Lines lines = new Lines(System.in, System.out, new Words(launch.catalog()::render, launch.locale()));
        Optional<String> setting = launch.setting() != null ? Optional.of(launch.setting()) : ask(launch, lines);
        if (setting.isPresent()) {
            watch(launch, setting.get(), lines);
        }
    }

    /** Plays on a thread of its own, so that a mod which never returns is named instead of freezing the terminal. */
    private void watch(Launch launch, String setting, Lines lines) {
        AtomicReference<Runnable> restore = new AtomicReference<>(() -> {});
        FutureTask<Boolean> playing = new FutureTask<>(() -> {
            play(launch, setting, lines, restore::set);
            return true;
        });
        Thread thread = new Thread(playing, "play");
        thread.setDaemon(true);
        thread.start();
        try {
            launch.catalog().watchdog().await(playing, thread::equals);
        } finally {
            requireNonNull(restore.get()).run();
        }
    }

    private void play(Launch launch, String setting, Lines lines, Consumer<Runnable> abandon) throws IOException {
        try (Engine engine = launch.catalog().load(setting)) {
            engine.problems().stream()
                    .filter(problem -> !launch.catalog().problems().contains(problem))
                    .forEach(System.err::println);
            TerminalSession play = new TerminalSession(engine, launch);
            try (Terminal terminal = TerminalBuilder.builder()
                    .classLoader(getClass().getClassLoader())
                    .system(true)
                    .systemOutput(TerminalBuilder.SystemOutput.SysOut)
                    .encoding(StandardCharsets.UTF_8)
                    .graphemeCluster(false)
                    .devTty(false)
                    .dumb(true)
                    .build()) {
                if (terminal.getType().startsWith(Terminal.TYPE_DUMB)) {
                    lines.play(play);
                } else {
                    new Screen(terminal, play).play(abandon);
                }
            } finally {
                if (play.parting != null) {
                    System.out.println(play.parting);
                }
                if (!play.session().flush()) {
                    System.err.println(play.words.own("unsaved"));
                }
                play.session().takeNotices().forEach(notice -> System.err.println(play.words.of(notice)));
            }
        }
    }

    private static Optional<String> ask(Launch launch, Lines lines) throws IOException {
        List<Mod> settings = launch.catalog().settings();
        if (settings.isEmpty()) {
            throw new ProblemException(
                    Problem.error(null, null, "no setting is installed. Put one into the mods folder"));
        }
        return settings.size() == 1 ? Optional.of(settings.get(0).id()) : lines.chooseSetting(settings);
    }
}
