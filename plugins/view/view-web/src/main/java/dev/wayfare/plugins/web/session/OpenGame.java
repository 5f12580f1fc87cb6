package dev.wayfare.plugins.web.session;

import dev.wayfare.api.Catalog;
import dev.wayfare.api.Cue;
import dev.wayfare.api.Driver;
import dev.wayfare.api.Engine;
import dev.wayfare.api.FrontEnd;
import dev.wayfare.api.Game;
import dev.wayfare.api.Input;
import dev.wayfare.api.Panel;
import dev.wayfare.api.Session;
import dev.wayfare.api.Step;
import dev.wayfare.api.Text;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;

/** One open game, and those who view it. Time passes only while someone does. Use it from one thread at a time. */
public final class OpenGame {
    private static final double MOST_BEATS = 60;

    /** Another engine that takes every step first. A game that has one sends it the inputs, and keeps no time. */
    public interface Leader {
        void send(Input input);

        /** Asks for a tick, unless the game has taken another step since so many. */
        void tick(long after);

        /** Called at each beat. */
        void watched(boolean watched);
    }

    public final Session session;
    public final Driver driver;
    final @Nullable Leader leader;

    private final Catalog catalog;
    private final List<Viewer> viewers = new CopyOnWriteArrayList<>();
    private final Journey journey;
    private final List<Cue> cues = new ArrayList<>();
    private final Map<Integer, Frame> frames = new HashMap<>();
    private boolean drawn;
    private long shownSteps;
    private double sinceShown;
    private volatile Game shown;

    public OpenGame(FrontEnd.Launch launch, Session session, @Nullable Leader leader) {
        this.session = session;
        this.leader = leader;
        catalog = launch.catalog();
        shown = session.game();
        journey = new Journey(session);
        driver = new Driver(session, launch.bot());
        driver.auto(leader == null ? shown.engine().firstAuto() : Driver.Auto.OFF);
        driver.onStep(this::stepped);
    }

    public Game game() {
        return session.game();
    }

    /** Safe on any thread. */
    public Engine engine() {
        return shown.engine();
    }

    /** Safe on any thread. The viewer hears notices at once, and gets its first frame at the next {@link #show}. */
    public void join(Viewer viewer) {
        viewers.add(viewer);
    }

    /** Safe on any thread. */
    public void leave(Viewer viewer) {
        viewers.remove(viewer);
    }

    /** Tells everyone here. Safe on any thread. */
    public void tell(List<Text> notices) {
        viewers.forEach(viewer -> viewer.tell(notices));
    }

    /** The page's own texts are the catalog's, and all others the game's. */
    String render(Text text, Locale locale) {
        return text.key().startsWith("web.") ? catalog.render(text, locale) : engine().render(text, locale);
    }

    /** How many steps the game has taken. */
    long steps() {
        return game().view().ticks() + game().inputs();
    }

    private void stepped(@Nullable Input input, Step step) {
        cues.addAll(step.cues());
        viewers.forEach(viewer -> viewer.stepped(input));
        if (input == null) {
            viewers.forEach(Viewer::beforeTick);
        }
    }

    /** How often to {@link #beat}. A plugin's own drawing is sent each tick, up to a screen's rate. */
    public double beatsPerSecond(int forStandardPanels) {
        drawn = game().panels(1).values().stream()
                .anyMatch(panel -> panel instanceof Panel.Custom custom
                        && !Boolean.TRUE.equals(custom.data().get("offstage")));
        return Math.max(
                forStandardPanels,
                Math.min(MOST_BEATS, drawn ? game().ticksPerSecond().orElse(0) : 0));
    }

    /** Reloads the mods of a game that is being developed, if they have changed. */
    public void refresh() {
        session.console().flatMap(Session.Console::refresh).ifPresent(report -> {
            show();
            viewers.forEach(viewer -> viewer.print(report));
        });
    }

    /**
     * Lets time pass, and shows what came of that.
     *
     * @param frameGap the least seconds between the standard frames of a running game. A frame costs as much as hundreds
     *     of ticks, so a crowded server sends fewer and keeps the pace
     */
    public void beat(double seconds, double frameGap) {
        Game.Status status = game().status();
        boolean watched = viewers.stream().anyMatch(Viewer::isWatching);
        if (leader != null) {
            leader.watched(watched);
        } else {
            viewers.forEach(Viewer::beforeTick);
            driver.advance(watched ? seconds : 0);
        }
        sinceShown += seconds;
        boolean frameDue = drawn || game().status() != Game.Status.RUNNING || sinceShown >= frameGap;
        if ((frameDue && steps() != shownSteps)
                || game().status() != status
                || viewers.stream().anyMatch(Viewer::isBehind)) {
            show();
        }
    }

    /** Saves the game if that is due, and only then sends each viewer what has changed. */
    public void show() {
        if (!game().equals(shown)) {
            shown = game();
            viewers.forEach(Viewer::forget);
        }
        shownSteps = steps();
        sinceShown = 0;
        Map<String, Panel> first = game().panels(1);
        journey.note(game().view().ticks(), first, game().status() == Game.Status.OVER);
        session.autosave();
        frames.put(1, frame(first));
        viewers.forEach(Viewer::show);
        cues.clear();
        frames.clear();
        List<Text> notices = viewers.isEmpty() ? List.of() : session.takeNotices();
        if (!notices.isEmpty()) {
            tell(notices);
        }
    }

    /** What a player sees, during {@link #show}. */
    Frame frame(int player) {
        return frames.computeIfAbsent(player, unused -> frame(game().panels(player)));
    }

    private Frame frame(Map<String, Panel> panels) {
        return new Frame(session, panels, driver, journey, List.copyOf(cues));
    }
}
