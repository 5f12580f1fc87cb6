package dev.wayfare.plugins.web.session;

import dev.wayfare.api.Cue;
import dev.wayfare.api.Data;
import dev.wayfare.api.Driver;
import dev.wayfare.api.Engine;
import dev.wayfare.api.Gallery;
import dev.wayfare.api.Game;
import dev.wayfare.api.LogLine;
import dev.wayfare.api.Mod;
import dev.wayfare.api.Panel;
import dev.wayfare.api.Problem;
import dev.wayfare.api.Session;
import dev.wayfare.api.Text;
import dev.wayfare.api.WorldView;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** All that a browser shows of a game at one moment, in named parts, so that only those that change need be sent. */
final class Frame {
    private record About(
            String setting,
            Text name,
            @Nullable Text goal,
            @Nullable String image,
            long seed,
            boolean theme,
            boolean paced,
            boolean clocked,
            boolean problems,
            boolean developing) {}

    private record State(
            Game.Status status,
            long ticks,
            long inputs,
            boolean paused,
            double speed,
            Driver.Auto auto,
            @Nullable String ending,
            @Nullable Problem fault,
            List<String> suspects,
            @Nullable Text began) {}

    final Map<String, Object> parts = new LinkedHashMap<>();
    final List<LogLine> log;
    final List<Cue> cues;

    private final Game game;
    private final boolean developing;

    Frame(Session session, Map<String, Panel> panels, Driver driver, Journey journey, List<Cue> cues) {
        game = session.game();
        developing = session.console().isPresent();
        this.cues = cues;
        WorldView view = game.view();
        log = panels.get("log") instanceof Panel.Log shown ? shown.lines() : List.of();
        parts.put(
                "state",
                Data.of(new State(
                        game.status(),
                        view.ticks(),
                        game.inputs(),
                        driver.isPaused(),
                        driver.speed(),
                        driver.auto(),
                        view.ending().orElse(null),
                        game.fault().orElse(null),
                        game.suspects(),
                        journey.began)));
        parts.put(
                "prompt",
                game.prompt().<Object>map(prompt -> Wire.prompt(prompt, game)).orElse(false));

        parts.put("trail", journey.trail());
        parts.put("journey", game.status() == Game.Status.OVER ? journey.series() : List.of());
        Map<String, Panel> others = new LinkedHashMap<>(panels);
        others.remove("log", new Panel.Log(log));
        parts.put("order", List.copyOf(others.keySet()));
        others.forEach(this::add);
    }

    /** Each member of a drawing's data is a part by itself, since most of them change far less often than one does. */
    private void add(String id, Panel panel) {
        Optional<Gallery> gallery = Gallery.in(panel);
        if (gallery.isPresent()) {
            parts.put("panel:" + id, Wire.gallery(gallery.get()));
        } else if (panel instanceof Panel.Custom custom) {
            custom.data().forEach((name, value) -> parts.put("data:" + id + ":" + name, value));
            parts.put(
                    "panel:" + id,
                    Wire.panel(new Panel.Custom(custom.script(), Data.EMPTY, custom.plain()))
                            .with("members", custom.data().names()));
        } else {
            parts.put("panel:" + id, Wire.panel(panel));
        }
    }

    /** What never changes in a game. */
    Data about() {
        Engine engine = game.engine();
        Mod setting = engine.setting();
        return Data.of(new About(
                setting.id(),
                setting.name(),
                engine.goal().orElse(null),
                setting.image(),
                game.seed(),
                engine.asset("theme.css").isPresent(),
                game.ticksPerSecond().isPresent(),
                engine.followsClock(),
                !engine.problems().isEmpty(),
                developing));
    }
}
