package dev.wayfare.plugins.web;

import static java.util.Objects.requireNonNullElse;

import dev.wayfare.api.Game;
import dev.wayfare.api.ProblemException;
import dev.wayfare.api.Saves;
import dev.wayfare.api.Text;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Lists, opens, deletes, imports and exports saves. A page names a save, and never gives a path. */
final class SavesApi {
    private record Row(
            String setting,
            String name,
            boolean auto,
            long saved,
            @Nullable Text stamp,
            boolean over,
            @Nullable String damage,
            boolean backup) {}

    private record Line(String line) {}

    private record Listed(List<Row> saves) {}

    private record Named(String setting, String name, boolean auto) {}

    private final Lobby lobby;
    private final Api api;

    SavesApi(Lobby lobby, Api api) {
        this.lobby = lobby;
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
                lobby.unloadIdle(Api.visitor(request).id(), slot.name());
            }
            saves(request).delete(slot);
            list(request);
        });
        routes.get("/api/games/{id}/save", request -> export(request, "save"));
        routes.get("/api/games/{id}/replay", request -> export(request, "replay"));
    }

    private void list(Context request) {
        Locale locale = api.locale(request);
        List<Row> rows = saves(request).list().stream()
                .filter(slot -> !(slot.auto() && slot.over())
                        && lobby.settings.find(slot.setting()).isPresent())
                .map(slot -> new Row(
                        slot.setting(),
                        slot.name(),
                        slot.auto(),
                        slot.saved().toEpochMilli(),
                        stamp(slot, locale),
                        slot.over(),
                        slot.damage() == null
                                ? null
                                : Path.of(slot.file()).getFileName() + ": "
                                        + slot.damage().message(),
                        slot.backup()))
                .toList();
        api.reply(request, new Listed(rows));
    }

    private @Nullable Text stamp(Saves.Slot slot, Locale locale) {
        try {
            return slot.stamp() == null
                    ? null
                    : Text.verbatim(lobby.settings.engine(slot.setting()).render(slot.stamp(), locale));
        } catch (ProblemException settingIsBroken) {
            return null;
        }
    }

    private Saves.Slot slot(Context request) {
        Named wanted = Api.body(request, Named.class);
        return saves(request).list().stream()
                .filter(slot -> wanted.equals(new Named(slot.setting(), slot.name(), slot.auto())))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("that save is no longer there"));
    }

    private void open(Saves.Slot slot, Context request) {
        lobby.house.countGame(request);
        Table table = lobby.resume(Api.visitor(request), slot);
        api.reply(request, new Api.Opened(table.id));
    }

    private void export(Context request, String kind) {
        byte[] bytes = ask(request, game -> {
            ByteArrayOutputStream out = new ByteArrayOutputStream();
            try {
                if (kind.equals("save")) {
                    game.save(out);
                } else {
                    game.saveReplay(out);
                }
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            return out.toByteArray();
        });
        request.header("Content-Disposition", "attachment")
                .contentType("application/json")
                .result(bytes);
    }

    private static Saves saves(Context request) {
        return Api.visitor(request).saves();
    }

    /** Only its owner takes a game away. */
    private <T> T ask(Context request, Function<Game, T> job) {
        House.Visitor visitor = Api.visitor(request);
        Table table = lobby.house
                .access(visitor, request.pathParam("id"))
                .filter(access -> access.owner().id().equals(visitor.id()))
                .flatMap(lobby::table)
                .orElseThrow(() -> new Refusal(HttpStatus.NOT_FOUND, "gone"));
        return table.worker
                .ask(() -> job.apply(table.game()))
                .orElseThrow(() -> new Refusal(HttpStatus.SERVICE_UNAVAILABLE, "gone"));
    }
}
