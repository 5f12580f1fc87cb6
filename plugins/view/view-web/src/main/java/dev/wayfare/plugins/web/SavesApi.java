package dev.wayfare.plugins.web;

import static java.util.Objects.requireNonNullElse;

import dev.wayfare.api.Game;
import dev.wayfare.api.ProblemException;
import dev.wayfare.api.Saves;
import dev.wayfare.api.Text;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.NotFoundResponse;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeoutException;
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

    private static final int LONGEST_LINE = 16 << 20;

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
                        lobby.saves()
                                .importSave(
                                        request.req().getInputStream(),
                                        requireNonNullElse(request.queryParam("name"), "the file")),
                        request));
        routes.post(
                "/api/saves/import-line",
                request -> open(
                        lobby.saves()
                                .importLine(new String(
                                        request.req().getInputStream().readNBytes(LONGEST_LINE),
                                        StandardCharsets.UTF_8)),
                        request));
        routes.get(
                "/api/games/{id}/line",
                request -> api.reply(request, new Line(table(request).ask(Game::saveLine)), api.locale(request)));
        routes.post("/api/saves/delete", request -> {
            lobby.saves().delete(slot(request));
            list(request);
        });
        routes.get("/api/games/{id}/save", request -> export(request, "save"));
        routes.get("/api/games/{id}/replay", request -> export(request, "replay"));
    }

    private void list(Context request) {
        Locale locale = api.locale(request);
        List<Row> rows = lobby.saves().list().stream()
                .filter(slot -> !(slot.auto() && slot.over())
                        && lobby.setting(slot.setting()).isPresent())
                .map(slot -> new Row(
                        slot.setting(),
                        slot.name(),
                        slot.auto(),
                        slot.saved().toEpochMilli(),
                        stamp(slot, locale),
                        slot.over(),
                        slot.damage() == null
                                ? null
                                : slot.file().getFileName() + ": "
                                        + slot.damage().message(),
                        slot.backup() != null))
                .toList();
        api.reply(request, new Listed(rows), locale);
    }

    private @Nullable Text stamp(Saves.Slot slot, Locale locale) {
        try {
            return slot.stamp() == null
                    ? null
                    : Text.verbatim(lobby.engine(slot.setting()).render(slot.stamp(), locale));
        } catch (ProblemException settingIsBroken) {
            return null;
        }
    }

    private Saves.Slot slot(Context request) {
        Named wanted = Wire.read(request.body()).as(Named.class);
        return lobby.saves().list().stream()
                .filter(slot -> wanted.equals(new Named(slot.setting(), slot.name(), slot.auto())))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("that save is no longer there"));
    }

    private void open(Saves.Slot slot, Context request) {
        Table table = lobby.resume(slot.setting(), requireNonNullElse(slot.backup(), slot.file()));
        api.reply(request, new Api.Opened(table.id), api.locale(request));
    }

    private void export(Context request, String kind)
            throws InterruptedException, ExecutionException, TimeoutException {
        byte[] bytes = table(request).ask(game -> {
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

    private Table table(Context request) {
        return lobby.table(request.pathParam("id")).orElseThrow(NotFoundResponse::new);
    }
}
