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
import java.util.ArrayList;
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

    private record Seat(String id, String code, String setting, int player) {}

    private record Seats(List<Seat> rooms) {}

    void addTo(RoutesConfig routes) {
        routes.get("/api/games/{id}/room", this::show);
        routes.post("/api/games/{id}/room", this::open);
        routes.post("/api/games/{id}/room/leave", request -> leave(request, access(request)));
        routes.post(
                "/api/rooms/leave",
                request -> leave(
                        request,
                        server.access(
                                        Api.visitor(request),
                                        Rooms.PREFIX + knock(request).code())
                                .orElseThrow(() -> new Refusal(Refusal.Status.NOT_FOUND, "no-seat"))));
        routes.post(
                "/api/rooms/find",
                request -> api.reply(
                        request,
                        new Door(game(knock(request)).open.engine().setting().id())));
        routes.post("/api/rooms/join", this::join);
        routes.get("/api/rooms", this::list);
        routes.post("/api/games/{id}/room/rematch", this::rematch);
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

    private void leave(Context request, ServerPolicy.Access access) {
        String leaver = Api.visitor(request).id();
        server.rooms.of(access.owner().id(), access.game()).ifPresent(room -> {
            server.rooms.leave(room, leaver);
            hangUp(room, visitor -> access.leads() || visitor.equals(leaver));
            if (!access.leads()) {
                hosted.find(access)
                        .ifPresent(game -> game.open.tell(List.of(
                                Text.of("web.left", "player", access.players().get(0)))));
            }
        });
        api.reply(request, new Shown(null, 1, List.of()));
    }

    private void list(Context request) {
        String visitor = Api.visitor(request).id();
        List<Seat> seats = new ArrayList<>();
        for (Room room : server.rooms.joinedBy(visitor)) {
            server.visitor(room.owner()).saves().list().stream()
                    .filter(slot -> slot.auto() && slot.name().equals(room.game()))
                    .findFirst()
                    .ifPresent(slot -> server.rooms
                            .player(room, visitor)
                            .ifPresent(player -> seats.add(
                                    new Seat(Rooms.PREFIX + room.code(), room.code(), slot.setting(), player))));
        }
        api.reply(request, new Seats(seats));
    }

    /** The room of this game, if it has one and the asker owns it, follows them to their next game of the same setting. */
    private void rematch(Context request) {
        record Next(String game) {}
        ServerPolicy.Access old = access(request);
        String id = Api.body(request, Next.class).game();
        server.rooms
                .of(old.owner().id(), old.game())
                .filter(room -> old.leads() && !id.startsWith(Rooms.PREFIX))
                .ifPresent(room -> {
                    HostedGame next =
                            server.access(old.owner(), id).flatMap(hosted::find).orElseThrow(RoomRoutes::gone);
                    next.keep();
                    if (next.open
                                    .engine()
                                    .setting()
                                    .id()
                                    .equals(game(room).open.engine().setting().id())
                            && server.rooms.move(room, id)) {
                        hangUp(room, visitor -> true);
                    }
                });
        api.reply(request, new Next(id));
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
        int player = server.rooms.join(
                room, visitor, knock.player(), game.open.engine().players());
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
