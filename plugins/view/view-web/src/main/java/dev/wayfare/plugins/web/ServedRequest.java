package dev.wayfare.plugins.web;

import dev.wayfare.api.Data;
import dev.wayfare.api.Game;
import dev.wayfare.api.Saves;
import dev.wayfare.plugins.web.session.Refusal;
import dev.wayfare.plugins.web.session.Request;
import io.javalin.http.Context;
import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A request that has come over HTTP. */
record ServedRequest(Context request, HostedGames hosted) implements Request {
    @Override
    public @Nullable String parameter(String name) {
        return request.pathParamMap().getOrDefault(name, request.queryParam(name));
    }

    @Override
    public String text() {
        return request.body();
    }

    @Override
    public InputStream body() throws IOException {
        return request.req().getInputStream();
    }

    @Override
    public @Nullable String wishes() {
        return request.header("Accept-Language");
    }

    @Override
    public Saves saves() {
        return Api.visitor(request).saves();
    }

    @Override
    public void countGame() {
        hosted.policy.countGame(request);
    }

    @Override
    public String start(String setting, @Nullable Long seed, Data options) {
        return hosted.newGame(Api.visitor(request), setting, seed, options).id;
    }

    @Override
    public String resume(Saves.Slot slot) {
        return hosted.resume(Api.visitor(request), slot).id;
    }

    @Override
    public void discard(String autosave) {
        hosted.discard(Api.visitor(request), autosave);
    }

    /** Only its owner takes a game away. */
    @Override
    public <T> T ask(Function<Game, T> job) {
        ServerPolicy.Visitor visitor = Api.visitor(request);
        HostedGame game = hosted.policy
                .access(visitor, request.pathParam("id"))
                .filter(access -> access.owner().id().equals(visitor.id()))
                .flatMap(hosted::find)
                .orElseThrow(() -> new Refusal(Refusal.Status.NOT_FOUND, "gone"));
        return (game.stuck ? Optional.<T>empty() : game.thread.ask(() -> job.apply(game.open.game())))
                .orElseThrow(() -> new Refusal(Refusal.Status.SERVICE_UNAVAILABLE, "gone"));
    }

    @Override
    public void modsChanged() {
        hosted.modsChanged();
    }
}
