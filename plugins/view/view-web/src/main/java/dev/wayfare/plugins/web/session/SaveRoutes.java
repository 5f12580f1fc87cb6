package dev.wayfare.plugins.web.session;

import static java.util.Objects.requireNonNullElse;

import dev.wayfare.api.Game;
import dev.wayfare.api.Saves;
import java.nio.charset.StandardCharsets;

/** Lists, opens, deletes, imports and exports saves. A page names a save, and never gives a path. */
record SaveRoutes(Routes routes) {
    private record Line(String line) {}

    private record Wish(String file, boolean merge) {}

    void add() {
        routes.add("GET saves", this::listed);
        routes.add("POST saves/open", request -> open(slot(request), request));
        routes.add(
                "POST saves/import",
                request -> open(
                        request.saves()
                                .importSave(request.body(), requireNonNullElse(request.parameter("name"), "the file")),
                        request));
        routes.add("POST saves/import-line", request -> {
            byte[] line = request.body().readNBytes(request.saves().store().largest());
            return open(request.saves().importLine(new String(line, StandardCharsets.UTF_8)), request);
        });
        routes.add("POST saves/delete", request -> {
            Saves.Slot slot = slot(request);
            if (slot.auto()) {
                request.discard(slot.name());
            }
            request.saves().delete(slot);
            return listed(request);
        });
        routes.add("POST saves/profile", request -> {
            Wish wish = Routes.body(request, Wish.class);
            request.countGame();
            list(request).settle(wish.file(), wish.merge());
            return listed(request);
        });
        routes.add("GET games/{id}/line", request -> new Line(request.ask(Game::saveLine)));
        routes.raw("GET games/{id}/save", request -> request.ask(game -> SaveList.export(game, false)));
        routes.raw("GET games/{id}/replay", request -> request.ask(game -> SaveList.export(game, true)));
    }

    private SaveList.Listed listed(Request request) {
        return list(request).listed(routes.locale(request));
    }

    private Saves.Slot slot(Request request) {
        return list(request).find(Routes.body(request, SaveList.Named.class));
    }

    private SaveList list(Request request) {
        return new SaveList(request.saves(), id -> routes.settings.find(id).isPresent(), routes.settings::engine);
    }

    private static Routes.Opened open(Saves.Slot slot, Request request) {
        request.countGame();
        return new Routes.Opened(request.resume(slot));
    }
}
