package dev.wayfare.plugins.server;

import dev.wayfare.plugins.web.session.Refusal;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Games that others may join by a code, and who has which player's number. The owner is player 1. */
record Rooms(Database database) {
    /** With a code after it, the id by which a member reaches the game. */
    static final String PREFIX = "room-";

    private static final int CODE_LENGTH = 8;

    record Room(String code, String owner, String game) {}

    /** Case, spaces and dashes do not count, and a whole link will do. */
    Optional<Room> withCode(String typed) {
        String code = Normalizer.normalize(typed, Normalizer.Form.NFKC)
                .replaceAll("(?s)^.*/join/|[\\s\\p{Pd}\\p{Cf}/]", "")
                .toUpperCase(Locale.ROOT);
        return database.one("SELECT code, owner, game FROM rooms WHERE code = ?", Rooms::room, code);
    }

    Optional<Room> of(String owner, String game) {
        return database.one(
                "SELECT code, owner, game FROM rooms WHERE owner = ? AND game = ?", Rooms::room, owner, game);
    }

    private static Room room(ResultSet row) throws SQLException {
        return new Room(row.getString(1), row.getString(2), row.getString(3));
    }

    Room open(String owner, String game) {
        return database.whole(() -> of(owner, game).orElseGet(() -> {
            Room room = new Room(Tokens.random(CODE_LENGTH), owner, game);
            database.change("INSERT INTO rooms VALUES (?, ?, ?)", room.code(), owner, game);
            join(room, owner, null, 1);
            return room;
        }));
    }

    Optional<Integer> player(Room room, String visitor) {
        return database.one(
                "SELECT player FROM members WHERE code = ? AND visitor = ?",
                row -> row.getInt(1),
                room.code(),
                visitor);
    }

    List<Integer> players(Room room) {
        return database.all(
                "SELECT player FROM members WHERE code = ? ORDER BY player", row -> row.getInt(1), room.code());
    }

    /** Gives a visitor the number that they had, or else the one that they wish for, or else the first that is free. */
    int join(Room room, String visitor, @Nullable Integer wish, int seats) {
        return database.whole(() -> player(room, visitor).orElseGet(() -> {
            List<Integer> taken = players(room);
            int player = IntStream.rangeClosed(1, seats)
                    .filter(number -> !taken.contains(number) && (wish == null || wish == number))
                    .findFirst()
                    .orElseThrow(() -> new Refusal(Refusal.Status.CONFLICT, wish == null ? "room-full" : "seat-taken"));
            database.change("INSERT INTO members VALUES (?, ?, ?)", room.code(), visitor, player);
            return player;
        }));
    }

    /** The rooms in which a visitor has a seat, but not the lead. */
    List<Room> joinedBy(String visitor) {
        return database.all(
                "SELECT code, owner, game FROM rooms JOIN members USING (code) WHERE visitor = ? AND player > 1 ORDER BY code",
                Rooms::room,
                visitor);
    }

    /** Takes a room, with its code and its members, to another game of its owner's. Says whether that had no room of its own. */
    boolean move(Room room, String game) {
        return database.change("UPDATE OR IGNORE rooms SET game = ? WHERE code = ?", game, room.code());
    }

    /** When its owner leaves, a room is closed. */
    void leave(Room room, String visitor) {
        database.change("DELETE FROM rooms WHERE code = ? AND owner = ?", room.code(), visitor);
        database.change("DELETE FROM members WHERE code = ? AND visitor = ?", room.code(), visitor);
    }

    void handOver(String from, String to) {
        database.change("UPDATE OR IGNORE rooms SET owner = ? WHERE owner = ?", to, from);
        // An owner stays player 1 even if the account had another number there, or a stranger could take the lead.
        database.change("UPDATE OR REPLACE members SET visitor = ? WHERE visitor = ? AND player = 1", to, from);
        database.change("UPDATE OR IGNORE members SET visitor = ? WHERE visitor = ?", to, from);
        database.change("DELETE FROM members WHERE visitor = ?", from);
    }
}
