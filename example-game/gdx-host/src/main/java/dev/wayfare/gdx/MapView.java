package dev.wayfare.gdx;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.graphics.g2d.BitmapFont;
import com.badlogic.gdx.graphics.g2d.GlyphLayout;
import com.badlogic.gdx.graphics.glutils.ShapeRenderer;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.utils.Drawable;
import com.badlogic.gdx.utils.Disposable;
import dev.wayfare.api.Game;
import dev.wayfare.api.Panel;
import java.util.Random;
import java.util.function.Supplier;

/** Draws the game's map panel out of plain shapes: dunes, towns, the road ahead and the wagon. */
final class MapView extends Actor implements Disposable {
    private static final Color SAND = Color.valueOf("e0c48f");
    private static final Color DUNE = Color.valueOf("d3b277");
    private static final Color WALL = Color.valueOf("7a6350");
    private static final float MARGIN = 24;

    private final ShapeRenderer shapes = new ShapeRenderer();
    private final Supplier<Game> game;
    private final BitmapFont font;
    private final Drawable plate;

    MapView(Supplier<Game> game, Theme theme) {
        this.game = game;
        font = theme.font;
        plate = theme.fill(Theme.PANEL);
    }

    @Override
    public void draw(Batch batch, float alpha) {
        if (!(game.get().panels(1).get("map") instanceof Panel.Map map)) {
            return;
        }
        withShapes(batch, () -> {
            desert();
            map.places().forEach(place -> town(onScreen(map, place.at())));
        });
        names(batch, map);
        for (Panel.Traveller traveller : map.travellers()) {
            Vector2 at = onScreen(map, traveller.at());
            Vector2 target = traveller.target() == null ? at : onScreen(map, traveller.target());
            withShapes(batch, () -> {
                road(at, target);
                wagon(at, target.x < at.x ? -1 : 1);
            });
        }
    }

    /** The batch and the shape renderer cannot both be open. */
    private void withShapes(Batch batch, Runnable drawing) {
        batch.end();
        shapes.setProjectionMatrix(batch.getProjectionMatrix());
        shapes.setTransformMatrix(batch.getTransformMatrix());
        shapes.begin(ShapeRenderer.ShapeType.Filled);
        drawing.run();
        shapes.end();
        batch.begin();
    }

    private void names(Batch batch, Panel.Map map) {
        font.setColor(Theme.PAPER);
        for (Panel.Place place : map.places()) {
            Vector2 at = onScreen(map, place.at());
            GlyphLayout name = new GlyphLayout(font, Theme.say(game.get(), place.label()));
            float left = at.x - Math.round(name.width / 2);
            plate.draw(batch, left - 6, at.y - 35, name.width + 12, 21);
            font.draw(batch, name, left, at.y - 19);
        }
    }

    /** The engine's y runs down, and libGDX's up. */
    private Vector2 onScreen(Panel.Map map, Panel.Point point) {
        return new Vector2(
                Math.round(getX() + MARGIN + point.x() / map.width() * (getWidth() - 2 * MARGIN)),
                Math.round(getTop() - MARGIN - point.y() / map.height() * (getHeight() - 2 * MARGIN)));
    }

    private void desert() {
        shapes.setColor(SAND);
        shapes.rect(getX(), getY(), getWidth(), getHeight());
        shapes.setColor(DUNE);
        Random sameEachFrame = new Random(3);
        for (int i = 0; i < 60; i++) {
            float width = sameEachFrame.nextFloat(24, 70);
            float x = getX() + sameEachFrame.nextFloat(getWidth() - width);
            float y = getY() + sameEachFrame.nextFloat(getHeight() - width / 5);
            shapes.triangle(x, y, x + width, y, x + 0.65f * width, y + width / 5);
        }
    }

    private void town(Vector2 at) {
        house(at.x - 21, at.y - 10, 12);
        house(at.x - 7, at.y - 10, 26);
        house(at.x + 7, at.y - 10, 16);
    }

    private void house(float x, float y, float height) {
        shapes.setColor(WALL);
        shapes.rect(x, y, 13, height);
        shapes.setColor(Theme.PANEL);
        shapes.triangle(x - 2, y + height, x + 15, y + height, x + 6.5f, y + height + 8);
        shapes.setColor(Theme.GOLD);
        shapes.rect(x + 5, y + height - 8, 3, 5);
    }

    /** The dots count from the far end, so that they stand still as the wagon moves. */
    private void road(Vector2 from, Vector2 to) {
        shapes.setColor(Theme.RUST);
        float length = from.dst(to);
        for (int along = 28; along < length; along += 12) {
            Vector2 dot = to.cpy().lerp(from, along / length);
            shapes.circle(dot.x, dot.y, 2, 8);
        }
    }

    private void wagon(Vector2 at, int facing) {
        shapes.setColor(Theme.NIGHT);
        shapes.arc(at.x, at.y + 2, 13, 0, 180, 16);
        shapes.rectLine(at.x, at.y - 2, at.x + facing * 22, at.y - 2, 2);
        shapes.ellipse(at.x + facing * 25 - 8, at.y - 6, 16, 10, 16);
        shapes.circle(at.x + facing * 34, at.y + 2, 4, 12);
        shapes.rect(at.x + facing * 20 - 1, at.y - 12, 2, 8);
        shapes.rect(at.x + facing * 30 - 1, at.y - 12, 2, 8);
        shapes.setColor(Color.WHITE);
        shapes.arc(at.x, at.y + 2, 11.5f, 0, 180, 16);
        shapes.setColor(Theme.RUST);
        shapes.rect(at.x - 14, at.y - 5, 28, 7);
        shapes.setColor(Theme.NIGHT);
        shapes.circle(at.x - 8, at.y - 7, 5, 16);
        shapes.circle(at.x + 8, at.y - 7, 5, 16);
    }

    @Override
    public void dispose() {
        shapes.dispose();
    }
}
