package dev.wayfare.plugins.terminal;

import dev.wayfare.api.Engine;
import dev.wayfare.api.FrontEnd;
import dev.wayfare.api.Mod;
import dev.wayfare.api.Problem;
import dev.wayfare.api.ProblemException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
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
            Watchdog watchdog = new Watchdog(launch.catalog());
            watchdog.watch(() -> {
                play(launch, setting.get(), lines, watchdog);
                return true;
            });
        }
    }

    private void play(Launch launch, String setting, Lines lines, Watchdog watchdog) throws IOException {
        try (Engine engine = launch.catalog().load(setting)) {
            engine.problems().stream()
                    .filter(problem -> !launch.catalog().problems().contains(problem))
                    .forEach(System.err::println);
            Sitting sitting = new Sitting(engine, launch, watchdog);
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
                    lines.play(sitting);
                } else {
                    new Screen(terminal, sitting, watchdog).play();
                }
            } finally {
                if (sitting.parting != null) {
                    System.out.println(sitting.parting);
                }
                if (!sitting.session().flush()) {
                    System.err.println(sitting.words.own("unsaved"));
                }
                sitting.session().takeNotices().forEach(notice -> System.err.println(sitting.words.of(notice)));
            }
        }
    }

    private static Optional<String> ask(Launch launch, Lines lines) throws IOException {
        Map<String, Mod> settings = new TreeMap<>();
        launch.catalog().mods().stream().filter(Mod::setting).forEach(mod -> settings.putIfAbsent(mod.id(), mod));
        if (settings.isEmpty()) {
            throw new ProblemException(
                    Problem.error(null, null, "no setting is installed. Put one into the mods folder"));
        }
        return settings.size() == 1
                ? settings.keySet().stream().findFirst()
                : lines.chooseSetting(List.copyOf(settings.values()));
    }
}
