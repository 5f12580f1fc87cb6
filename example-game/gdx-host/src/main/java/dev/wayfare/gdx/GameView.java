package dev.wayfare.gdx;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.ScreenAdapter;
import com.badlogic.gdx.audio.Sound;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.scenes.scene2d.Stage;
import com.badlogic.gdx.scenes.scene2d.ui.ScrollPane;
import com.badlogic.gdx.scenes.scene2d.ui.Table;
import com.badlogic.gdx.utils.ScreenUtils;
import com.badlogic.gdx.utils.viewport.FitViewport;
import dev.wayfare.api.Game;
import dev.wayfare.api.LogLine;
import dev.wayfare.api.Panel;
import java.util.List;

/** The window's contents: stats above, the map over the log, and beside them the choices and the achievements. */
final class GameView extends ScreenAdapter {
    static final int WIDTH = 1200;
    static final int HEIGHT = 700;
    private static final int LOG_LINES = 7;

    private final Journey journey;
    private final Theme theme = new Theme();
    private final Sound bell = Gdx.audio.newSound(new Bell());
    private final Stage stage = new Stage(new FitViewport(WIDTH, HEIGHT));
    private final Table stats = new Table();
    private final Table log = new Table();
    private final Table achievements = new Table();
    private final MapView map;
    private final ChoicesView choices;

    GameView(Journey journey) {
        this.journey = journey;
        journey.onArrival(bell::play);
        map = new MapView(journey::game, theme);
        choices = new ChoicesView(journey, theme, this::refresh);
        log.top().pad(8, 14, 8, 14).setClip(true);
        achievements.top().pad(8, 14, 8, 14);
        for (Table panel : List.of(stats, log, choices, achievements)) {
            panel.setBackground(theme.fill(Theme.PANEL));
        }
        ScrollPane scroll = new ScrollPane(choices);
        scroll.setScrollingDisabled(true, false);
        scroll.setFlickScroll(false);
        Table root = new Table();
        root.setFillParent(true);
        root.pad(8).defaults().space(8).fill();
        root.add(stats).colspan(2).height(52).row();
        root.add(map).width(816).expandY();
        root.add(scroll).expandX().row();
        root.add(log).size(816, 150);
        root.add(achievements);
        stage.addActor(root);
        stage.setScrollFocus(scroll);
        Gdx.input.setInputProcessor(stage);
        refresh();
    }

    @Override
    public void render(float seconds) {
        if (journey.advance(seconds)) {
            refresh();
        }
        ScreenUtils.clear(Theme.NIGHT);
        stage.act(seconds);
        stage.draw();
    }

    private void refresh() {
        showStats(journey.game());
        showLog(journey.game());
        showAchievements();
        choices.refresh();
    }

    private void showStats(Game game) {
        stats.clearChildren();
        if (game.panels(1).get("stats") instanceof Panel.Stats panel) {
            for (Panel.Row row : panel.rows()) {
                stats.add(theme.label(Theme.say(game, row.label()), Theme.FAINT))
                        .expandX()
                        .uniformX();
            }
            stats.row();
            for (Panel.Row row : panel.rows()) {
                String limit = row.limit() == null
                        ? ""
                        : " / " + Math.round(row.limit().total());
                stats.add(theme.label(Math.round(row.amount().total()) + limit, Theme.PAPER))
                        .uniformX();
            }
        }
    }

    /** The newest line is at the top, so that it is the oldest that runs out of the panel. */
    private void showLog(Game game) {
        log.clearChildren();
        journey.trouble().ifPresent(trouble -> logLine("", trouble, Theme.BAD));
        List<LogLine> lines = game.view().logAfter(0);
        for (int i = lines.size() - 1; i >= Math.max(0, lines.size() - LOG_LINES); i--) {
            LogLine line = lines.get(i);
            Color colour = switch (line.tone()) {
                case GOOD -> Theme.GOOD;
                case BAD -> Theme.BAD;
                case NEUTRAL -> Theme.PAPER;
            };
            logLine(line.stamp() == null ? "" : Theme.say(game, line.stamp()), Theme.say(game, line.text()), colour);
        }
    }

    private void logLine(String stamp, String words, Color colour) {
        log.add(theme.label(stamp, Theme.FAINT)).width(64).top();
        log.add(theme.paragraph(words, colour)).growX().row();
    }

    private void showAchievements() {
        achievements.clearChildren();
        for (Achievement achievement : Achievement.values()) {
            boolean earned = journey.hasEarned(achievement);
            String title = achievement.title + (earned ? ": earned!" : ": not yet earned");
            achievements
                    .add(theme.label(title, earned ? Theme.GOLD : Theme.FAINT))
                    .growX()
                    .row();
            achievements
                    .add(theme.paragraph(achievement.goal, earned ? Theme.PAPER : Theme.FAINT))
                    .growX()
                    .padBottom(12)
                    .row();
        }
    }

    @Override
    public void resize(int width, int height) {
        if (width > 0 && height > 0) {
            stage.getViewport().update(width, height, true);
        }
    }

    /** libGDX calls this as the window closes. */
    @Override
    public void hide() {
        journey.save();
        journey.trouble().ifPresent(System.err::println);
        stage.dispose();
        map.dispose();
        bell.dispose();
        theme.dispose();
    }
}
