package dev.wayfare.plugins.web;

import static java.util.Objects.requireNonNullElse;

import dev.wayfare.api.Game;
import dev.wayfare.api.Saves;
import dev.wayfare.plugins.web.session.Refusal;
import dev.wayfare.plugins.web.session.SaveList;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.function.Function;

/** Lists, opens, deletes, imports and exports saves. A page names a save, and never gives a path. */
final class SavesApi {

    private record Line(String line) {}

    private final HostedGames hosted;
    private final Api api;

    SavesApi(HostedGames hosted, Api api) {
        this.hosted = hosted;
        this.api = api;
    }

    void addTo(RoutesConfig routes) {
        routes.get("/api/saves", this::list);
        routes.post("/api/saves/open", request -> open(slot(request), request));
        routes.post(
                "/api/saves/import",
                request -> open(
                        saves(request)
                                .importSave(
                                        request.req().getInputStream(),
                                        requireNonNullElse(request.queryParam("name"), "the file")),
                        request));
        routes.post(
                "/api/saves/import-line",
                request -> open(
                        saves(request)
                                .importLine(new String(
                                        request.req()
                                                .getInputStream()
                                                .readNBytes(
                                                        saves(request).store().largest()),
                                        StandardCharsets.UTF_8)),
                        request));
        routes.get("/api/games/{id}/line", request -> api.reply(request, new Line(ask(request, Game::saveLine))));
        routes.post("/api/saves/delete", request -> {
            Saves.Slot slot = slot(request);
            if (slot.auto()) {
                hosted.discard(Api.visitor(request), slot.name());
            }
            saves(request).delete(slot);
            list(request);
        });
        routes.post("/api/saves/profile", request -> {
            record Wish(String file, boolean merge) {}
            Wish wish = Api.body(request, Wish.class);
            hosted.policy.countGame(request);
            saveList(request).settle(wish.file(), wish.merge());
            list(request);
        });
        routes.get("/api/games/{id}/save", request -> export(request, false));
        routes.get("/api/games/{id}/replay", request -> export(request, true));
    }

    private void list(Context request) {
        api.reply(request, saveList(request).listed(api.locale(request)));
    }

    private Saves.Slot slot(Context request) {
        return saveList(request).find(Api.body(request, SaveList.Named.class));
    }

    private SaveList saveList(Context request) {
        return new SaveList(saves(request), id -> hosted.settings.find(id).isPresent(), hosted.settings::engine);
    }

    private void open(Saves.Slot slot, Context request) {
        hosted.policy.countGame(request);
        HostedGame game = hosted.resume(Api.visitor(request), slot);
        api.reply(request, new Api.Opened(game.id));
    }

    private void export(Context request, boolean replay) {
        byte[] bytes = ask(request, game -> SaveList.export(game, replay));
        request.header("Content-Disposition", "attachment")
                .contentType("application/json")
                .result(bytes);
    }

    private static Saves saves(Context request) {
        return Api.visitor(request).saves();
    }

    /** Only its owner takes a game away. */
    private <T> T ask(Context request, Function<Game, T> job) {
        ServerPolicy.Visitor visitor = Api.visitor(request);
        HostedGame game = hosted.policy
                .access(visitor, request.pathParam("id"))
                .filter(access -> access.owner().id().equals(visitor.id()))
                .flatMap(hosted::find)
                .orElseThrow(() -> new Refusal(Refusal.Status.NOT_FOUND, "gone"));
        return (game.stuck ? Optional.<T>empty() : game.thread.ask(() -> job.apply(game.open.game())))
                .orElseThrow(() -> new Refusal(Refusal.Status.SERVICE_UNAVAILABLE, "gone"));
    }
}
