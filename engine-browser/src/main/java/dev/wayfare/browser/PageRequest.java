package dev.wayfare.browser;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wayfare.api.Data;
import dev.wayfare.api.Game;
import dev.wayfare.api.Saves;
import dev.wayfare.plugins.web.session.Refusal;
import dev.wayfare.plugins.web.session.Request;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.util.Random;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A request of the page that this engine is in. */
@SuppressWarnings("ArrayRecordComponent") // it is never compared
record PageRequest(Site site, Data parameters, byte[] bytes) implements Request {
    @Override
    public @Nullable String parameter(String name) {
        return (String) parameters.get(name);
    }

    @Override
    public String text() {
        return new String(bytes, UTF_8);
    }

    @Override
    public InputStream body() {
        return new ByteArrayInputStream(bytes);
    }

    @Override
    public @Nullable String wishes() {
        return parameter("wishes");
    }

    @Override
    public Saves saves() {
        return site.saves;
    }

    @Override
    public void countGame() {}

    @Override
    public String start(String setting, @Nullable Long seed, Data options) {
        return site.games.open(site.saves.start(
                site.settings.engine(setting).withOptions(options),
                seed != null ? seed : new Random().nextInt(1_000_000_000)));
    }

    @Override
    public String resume(Saves.Slot slot) {
        return site.games.open(site.saves.resume(site.settings.engine(slot.setting()), slot));
    }

    @Override
    public void discard(String autosave) {
        site.games.discard(autosave);
    }

    @Override
    public <T> T ask(Function<Game, T> job) {
        return job.apply(site.games
                .find(String.valueOf(parameter("id")))
                .orElseThrow(() -> new Refusal(Refusal.Status.NOT_FOUND, "gone"))
                .game());
    }

    @Override
    public void modsChanged() {
        site.settings.forget();
        site.home.keep();
    }
}
