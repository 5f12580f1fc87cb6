package dev.wayfare.plugins.server;

import dev.wayfare.plugins.web.Api;
import dev.wayfare.plugins.web.Lobby;
import dev.wayfare.plugins.web.Refusal;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.io.IOException;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** An account's saves and profiles as files with revisions, for a program that syncs them. */
record FileRoutes(Inn inn, Lobby lobby, Api api) {
    private static final Pattern NAME =
            Pattern.compile("saves/\\w[\\w.-]{0,99}/(?:auto-(.{1,40})|slot-.{1,220}|profile.{0,40})\\.json");

    private record Listed(String account, List<Locker.File> files) {}

    void addTo(RoutesConfig routes) {
        routes.get("/api/files", request -> {
            Locker locker = locker(request);
            api.reply(request, new Listed(locker.owner(), locker.files()));
        });
        routes.get("/api/file", this::read);
        routes.put("/api/file", this::write);
        routes.delete("/api/file", this::delete);
    }

    private Locker locker(Context request) {
        return inn.locker(inn.account(request).id());
    }

    private void read(Context request) {
        Locker locker = locker(request);
        String name = name(request).group();
        request.contentType("application/octet-stream").result(locker.locked(() -> {
            request.header("Revision", String.valueOf(locker.revision(name)));
            return locker.read(name).orElseThrow(() -> new Refusal(HttpStatus.NOT_FOUND, "gone"));
        }));
    }

    private void write(Context request) throws IOException {
        Locker locker = locker(request);
        byte[] bytes = request.req().getInputStream().readNBytes(Locker.LARGEST + 1);
        if (bytes.length > Locker.LARGEST) {
            throw new Refusal(HttpStatus.CONTENT_TOO_LARGE, "too-large", "limit", Locker.LARGEST >> 20);
        }
        Locker.Written written = locker.replace(unloaded(request, locker), replaces(request), bytes);
        api.reply(request.status(written.keptAs() == null ? HttpStatus.OK : HttpStatus.CONFLICT), written);
    }

    private void delete(Context request) {
        Locker locker = locker(request);
        String name = unloaded(request, locker);
        long left = locker.locked(() -> {
            if (locker.revision(name) == replaces(request)) {
                locker.delete(name);
            }
            return locker.revision(name);
        });
        api.reply(request.status(left == 0 ? HttpStatus.OK : HttpStatus.CONFLICT), new Locker.Written(left, null));
    }

    /** The file's name, once no idle game here stands for it. One in play goes on in an autosave of its own. */
    private String unloaded(Context request, Locker locker) {
        Matcher name = name(request);
        if (name.group(1) != null) {
            lobby.unloadIdle(locker.owner(), name.group(1));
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

    private static long replaces(Context request) {
        String revision = String.valueOf(request.queryParam("replaces"));
        if (!revision.matches("\\d{1,16}")) {
            throw new IllegalArgumentException("a write must name the revision that it replaces, or 0 for none");
        }
        return Long.parseLong(revision);
    }
}
