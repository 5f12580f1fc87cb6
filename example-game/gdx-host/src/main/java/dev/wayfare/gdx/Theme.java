package dev.wayfare.gdx;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.BitmapFont;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.ui.Label;
import com.badlogic.gdx.scenes.scene2d.ui.TextButton;
import com.badlogic.gdx.scenes.scene2d.utils.ChangeListener;
import com.badlogic.gdx.scenes.scene2d.utils.Drawable;
import com.badlogic.gdx.scenes.scene2d.utils.TextureRegionDrawable;
import com.badlogic.gdx.utils.Disposable;
import dev.wayfare.api.Game;
import dev.wayfare.api.Text;
import java.util.Locale;

/** The colours, the font, and the widgets that are made of them. */
final class Theme implements Disposable {
    static final Color NIGHT = Color.valueOf("221c19");
    static final Color PANEL = Color.valueOf("332a24");
    static final Color PAPER = Color.valueOf("f3e7cf");
    static final Color FAINT = Color.valueOf("a89880");
    static final Color GOLD = Color.valueOf("f0b94d");
    static final Color RUST = Color.valueOf("9c4426");
    static final Color GOOD = Color.valueOf("a8cc84");
    static final Color BAD = Color.valueOf("f08f78");

    final BitmapFont font = new BitmapFont();
    private final Texture white;

    Theme() {
        Pixmap pixel = new Pixmap(1, 1, Pixmap.Format.RGBA8888);
        pixel.setColor(Color.WHITE);
        pixel.fill();
        white = new Texture(pixel);
        pixel.dispose();
        font.getRegion().getTexture().setFilter(Texture.TextureFilter.Linear, Texture.TextureFilter.Linear);
    }

    /** A text in English with straight quotes, since libGDX's own font has only Latin-1. */
    static String say(Game game, Text text) {
        return game.render(text, Locale.ENGLISH).replaceAll("[‘’]", "'").replaceAll("[“”]", "\"");
    }

    Drawable fill(Color colour) {
        return new TextureRegionDrawable(new TextureRegion(white)).tint(colour);
    }

    Label label(String words, Color colour) {
        return new Label(words, new Label.LabelStyle(font, colour));
    }

    Label paragraph(String words, Color colour) {
        Label label = label(words, colour);
        label.setWrap(true);
        return label;
    }

    TextButton button(String words, Runnable click) {
        TextButton.TextButtonStyle style = new TextButton.TextButtonStyle(fill(RUST), null, null, font);
        style.over = fill(RUST.cpy().lerp(GOLD, 0.25f));
        style.disabled = fill(NIGHT);
        style.fontColor = PAPER;
        style.disabledFontColor = FAINT;
        TextButton button = new TextButton(words, style);
        button.pad(6, 10, 6, 10).getCell(button.getLabel()).growX();
        button.getLabel().setWrap(true);
        button.addListener(new ChangeListener() {
            @Override
            public void changed(ChangeEvent event, Actor actor) {
                click.run();
            }
        });
        return button;
    }

    @Override
    public void dispose() {
        font.dispose();
        white.dispose();
    }
}
