package dev.wayfare.plugins.server;

import dev.wayfare.plugins.web.Api;
import dev.wayfare.plugins.web.HostedGames;
import dev.wayfare.plugins.web.session.Refusal;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.io.IOException;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** An account's saves and profiles as files with revisions, for a program that syncs them. */
record FileRoutes(SharedServer server, HostedGames hosted, Api api) {
    private static final Pattern NAME =
            Pattern.compile("saves/[\\w%][\\w.%-]{0,899}/(?:auto-(.{1,40})|slot-.{1,220}|profile.{0,40})\\.json");

    private record Listed(String account, List<DatabaseStore.File> files) {}

    void addTo(RoutesConfig routes) {
        routes.get("/api/files", request -> {
            DatabaseStore store = store(request);
            api.reply(request, new Listed(store.owner(), store.files()));
        });
        routes.get("/api/file", this::read);
        routes.put("/api/file", this::write);
        routes.delete("/api/file", this::delete);
    }

    private DatabaseStore store(Context request) {
        return server.store(server.account(request).id());
    }

    private void read(Context request) {
        DatabaseStore store = store(request);
        String name = name(request).group();
        request.contentType("application/octet-stream").result(store.locked(() -> {
            request.header("Revision", String.valueOf(store.revision(name)));
            return store.read(name).orElseThrow(() -> new Refusal(Refusal.Status.NOT_FOUND, "gone"));
        }));
    }

    private void write(Context request) throws IOException {
        DatabaseStore store = store(request);
        byte[] bytes = request.req().getInputStream().readNBytes(DatabaseStore.LARGEST + 1);
        if (bytes.length > DatabaseStore.LARGEST) {
            throw new Refusal(Refusal.Status.CONTENT_TOO_LARGE, "too-large", "limit", DatabaseStore.LARGEST >> 20);
        }
        DatabaseStore.Written written = store.replace(unloaded(request, store), replaces(request, store), bytes);
        api.reply(request.status(written.keptAs() == null ? HttpStatus.OK : HttpStatus.CONFLICT), written);
    }

    private void delete(Context request) {
        DatabaseStore store = store(request);
        String name = unloaded(request, store);
        long left = store.locked(() -> {
            if (store.revision(name) == replaces(request, store)) {
                store.delete(name);
            }
            return store.revision(name);
        });
        api.reply(
                request.status(left == 0 ? HttpStatus.OK : HttpStatus.CONFLICT), new DatabaseStore.Written(left, null));
    }

    /** The file's name, once no idle game here stands for it. One in play goes on in an autosave of its own. */
    private String unloaded(Context request, DatabaseStore store) {
        Matcher name = name(request);
        if (name.group(1) != null) {
            hosted.unloadIdle(store.owner(), name.group(1));
        }
        return name.group();
    }

    private static Matcher name(Context request) {
        Matcher name = NAME.matcher(String.valueOf(request.queryParam("name")));
        if (!name.matches() || !name.group().matches("[^/]+/[^/]+/(?:[\\w.+-]|%[0-9A-F]{2})++")) {
            throw new IllegalArgumentException("that is not the name of a save or a profile");
        }
        return name;
    }

    /** A room's autosave is the room's alone, so no write replaces it. */
    private long replaces(Context request, DatabaseStore store) {
        String game = name(request).group(1);
        if (game != null && server.rooms.of(store.owner(), game).isPresent()) {
            return -1;
        }
        String revision = String.valueOf(request.queryParam("replaces"));
        if (!revision.matches("\\d{1,16}")) {
            throw new IllegalArgumentException("a write must name the revision that it replaces, or 0 for none");
        }
        return Long.parseLong(revision);
    }
}
