package dev.wayfare.plugins.server;

import dev.wayfare.api.Text;
import dev.wayfare.plugins.server.Rooms.Room;
import dev.wayfare.plugins.web.Api;
import dev.wayfare.plugins.web.House;
import dev.wayfare.plugins.web.Lobby;
import dev.wayfare.plugins.web.Refusal;
import dev.wayfare.plugins.web.Table;
import dev.wayfare.plugins.web.Watcher;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Opening, joining and leaving rooms. */
record RoomRoutes(Inn inn, Lobby lobby, Api api) {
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
                        new Door(table(knock(request)).engine().setting().id())));
        routes.post("/api/rooms/join", this::join);
        routes.ws("/games/{id}/lockstep", socket -> Watcher.serve(socket, lobby, Peer::new));
    }

    private House.Access access(Context request) {
        return inn.access(Api.visitor(request), request.pathParam("id")).orElseThrow(RoomRoutes::gone);
    }

    private static Refusal gone() {
        return new Refusal(HttpStatus.NOT_FOUND, "gone");
    }

    private void show(Context request) {
        House.Access access = access(request);
        Optional<Room> room = inn.rooms.of(access.owner().id(), access.game());
        api.reply(
                request,
                new Shown(
                        room.map(Room::code).orElse(null),
                        access.players().get(0),
                        room.map(inn.rooms::players).orElse(List.of())));
    }

    private void open(Context request) {
        House.Access access = access(request);
        Table table = lobby.table(access).filter(any -> access.leads()).orElseThrow(RoomRoutes::gone);
        inn.caps.count(Caps.Cap.STARTS, inn.address.sender(request));
        table.keep();
        hangUp(inn.rooms.open(access.owner().id(), access.game()), visitor -> true);
        show(request);
    }

    private void leave(Context request) {
        House.Access access = access(request);
        String leaver = Api.visitor(request).id();
        inn.rooms.of(access.owner().id(), access.game()).ifPresent(room -> {
            inn.rooms.leave(room, leaver);
            hangUp(room, visitor -> access.leads() || visitor.equals(leaver));
        });
        api.reply(request, new Shown(null, 1, List.of()));
    }

    private void hangUp(Room room, Predicate<String> whom) {
        lobby.hangUp((visitor, access) -> access.owner().id().equals(room.owner())
                && access.game().equals(room.game())
                && whom.test(visitor.id()));
    }

    /** Only wrong codes count against the rate, but past it the right one is refused too. */
    private Room knock(Context request) {
        String sender = inn.address.sender(request);
        inn.caps.count(Caps.Cap.CODES, sender);
        Room room = inn.rooms
                .withCode(Api.body(request, Knock.class).code())
                .orElseThrow(() -> new Refusal(HttpStatus.NOT_FOUND, "no-room"));
        inn.caps.forgive(Caps.Cap.CODES, sender);
        return room;
    }

    private Table table(Room room) {
        return inn.access(inn.visitor(room.owner()), room.game())
                .flatMap(lobby::table)
                .orElseThrow(RoomRoutes::gone);
    }

    private void join(Context request) {
        Room room = knock(request);
        Knock knock = Api.body(request, Knock.class);
        Table table = table(room);
        if (knock.mods() != null) {
            compare(table.engine().fingerprints(), knock.mods());
        }
        String visitor = Api.visitor(request).id();
        boolean known = inn.rooms.player(room, visitor).isPresent();
        int player = inn.rooms.join(room, visitor, knock.player());
        if (!known) {
            table.tell(List.of(Text.of("web.joined", "player", player)));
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
                    throw new Refusal(HttpStatus.CONFLICT, "mods-differ", "mods", mods);
                });
    }
}
