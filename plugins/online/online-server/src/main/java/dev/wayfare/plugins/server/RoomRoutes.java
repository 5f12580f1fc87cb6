package dev.wayfare.plugins.server;

import dev.wayfare.api.Text;
import dev.wayfare.plugins.server.Rooms.Room;
import dev.wayfare.plugins.web.Api;
import dev.wayfare.plugins.web.Connection;
import dev.wayfare.plugins.web.HostedGame;
import dev.wayfare.plugins.web.HostedGames;
import dev.wayfare.plugins.web.ServerPolicy;
import dev.wayfare.plugins.web.session.Refusal;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Opening, joining and leaving rooms. */
record RoomRoutes(SharedServer server, HostedGames hosted, Api api) {
    /** With no code, there is no room. */
    private record Shown(@Nullable String code, int player, List<Integer> players) {}

    private record Knock(
            String code, @Nullable Integer player, @Nullable Map<String, String> mods) {}

    private record Joined(String id, int player) {}

    private record Door(String setting) {}

    void addTo(RoutesConfig routes) {
        routes.get("/api/games/{id}/room", this::show);
        routes.post("/api/games/{id}/room", this::open);
        routes.post("/api/games/{id}/room/leave", this::leave);
        routes.post(
                "/api/rooms/find",
                request -> api.reply(
                        request,
                        new Door(game(knock(request)).open.engine().setting().id())));
        routes.post("/api/rooms/join", this::join);
        routes.ws("/games/{id}/lockstep", socket -> Connection.serve(socket, hosted, LockstepViewer::new));
    }

    private ServerPolicy.Access access(Context request) {
        return server.access(Api.visitor(request), request.pathParam("id")).orElseThrow(RoomRoutes::gone);
    }

    private static Refusal gone() {
        return new Refusal(Refusal.Status.NOT_FOUND, "gone");
    }

    private void show(Context request) {
        ServerPolicy.Access access = access(request);
        Optional<Room> room = server.rooms.of(access.owner().id(), access.game());
        api.reply(
                request,
                new Shown(
                        room.map(Room::code).orElse(null),
                        access.players().get(0),
                        room.map(server.rooms::players).orElse(List.of())));
    }

    private void open(Context request) {
        ServerPolicy.Access access = access(request);
        HostedGame game = hosted.find(access).filter(any -> access.leads()).orElseThrow(RoomRoutes::gone);
        server.caps.count(Caps.Cap.STARTS, server.address.sender(request));
        game.keep();
        hangUp(server.rooms.open(access.owner().id(), access.game()), visitor -> true);
        show(request);
    }

    private void leave(Context request) {
        ServerPolicy.Access access = access(request);
        String leaver = Api.visitor(request).id();
        server.rooms.of(access.owner().id(), access.game()).ifPresent(room -> {
            server.rooms.leave(room, leaver);
            hangUp(room, visitor -> access.leads() || visitor.equals(leaver));
        });
        api.reply(request, new Shown(null, 1, List.of()));
    }

    private void hangUp(Room room, Predicate<String> whom) {
        hosted.hangUp((visitor, access) -> access.owner().id().equals(room.owner())
                && access.game().equals(room.game())
                && whom.test(visitor.id()));
    }

    /** Only wrong codes count against the rate, but past it the right one is refused too. */
    private Room knock(Context request) {
        String sender = server.address.sender(request);
        server.caps.count(Caps.Cap.CODES, sender);
        Room room = server.rooms
                .withCode(Api.body(request, Knock.class).code())
                .orElseThrow(() -> new Refusal(Refusal.Status.NOT_FOUND, "no-room"));
        server.caps.forgive(Caps.Cap.CODES, sender);
        return room;
    }

    private HostedGame game(Room room) {
        return server.access(server.visitor(room.owner()), room.game())
                .flatMap(hosted::find)
                .orElseThrow(RoomRoutes::gone);
    }

    private void join(Context request) {
        Room room = knock(request);
        Knock knock = Api.body(request, Knock.class);
        HostedGame game = game(room);
        if (knock.mods() != null) {
            compare(game.open.engine().fingerprints(), knock.mods());
        }
        String visitor = Api.visitor(request).id();
        boolean known = server.rooms.player(room, visitor).isPresent();
        int player = server.rooms.join(room, visitor, knock.player());
        if (!known) {
            game.open.tell(List.of(Text.of("web.joined", "player", player)));
        }
        api.reply(request, new Joined(Rooms.PREFIX + room.code(), player));
    }

    private static void compare(Map<String, String> ours, Map<String, String> theirs) {
        Stream.concat(ours.keySet().stream(), theirs.keySet().stream())
                .distinct()
                .filter(mod -> !Objects.equals(ours.get(mod), theirs.get(mod)))
                .limit(20)
                .map(mod -> Text.of(
                        !ours.containsKey(mod)
                                ? "web.mod-extra"
                                : theirs.containsKey(mod) ? "web.mod-other" : "web.mod-missing",
                        "mod",
                        mod))
                .reduce((first, second) -> Text.of("web.and", "first", first, "second", second))
                .ifPresent(mods -> {
                    throw new Refusal(Refusal.Status.CONFLICT, "mods-differ", "mods", mods);
                });
    }
}
