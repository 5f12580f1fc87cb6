package dev.wayfare.plugins.server;

import dev.wayfare.plugins.web.Api;
import dev.wayfare.plugins.web.session.Refusal;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Short notes that accounts write and anybody reads, newest first. */
record Guestbook(SharedServer server, Api api) {
    private static final int LONGEST = 280;
    private static final int PAGE = 20;

    /** Spaces, marks with no letter, and the characters that are drawn as nothing. */
    private static final Pattern UNSEEN =
            Pattern.compile("[ \\p{Cf}\\p{M}\\x{115F}\\x{1160}\\x{2800}\\x{3164}\\x{FFA0}]*");

    private record Note(long id, String author, long written, String words, boolean removable) {}

    /** {@code older} is what to ask for the next page with, if there is one. */
    private record Notes(List<Note> notes, @Nullable Long older) {}

    void addTo(RoutesConfig routes) {
        routes.get("/api/guestbook", this::list);
        routes.post("/api/guestbook", this::write);
        routes.post("/api/guestbook/remove", this::remove);
    }

    private void list(Context request) {
        String reader = Api.visitor(request).id();
        String before = String.valueOf(request.queryParam("before"));
        List<Note> notes = server.database.all(
                "SELECT notes.id, name, written, words, account FROM notes JOIN accounts ON accounts.id = account WHERE notes.id < ? ORDER BY notes.id DESC LIMIT ?",
                row -> new Note(
                        row.getLong(1),
                        row.getString(2),
                        row.getLong(3),
                        row.getString(4),
                        server.isOperator(reader) || reader.equals(row.getString(5))),
                before.matches("\\d{1,18}") ? Long.parseLong(before) : Long.MAX_VALUE,
                PAGE + 1);
        api.reply(
                request,
                notes.size() > PAGE
                        ? new Notes(notes.subList(0, PAGE), notes.get(PAGE - 1).id())
                        : new Notes(notes, null));
    }

    private void write(Context request) {
        record Typed(String words) {}
        String author = server.account(request).id();
        String words = Api.body(request, Typed.class)
                .words()
                .replaceAll("[\\p{Cc}\\p{Z}]+", " ")
                .strip();
        if (UNSEEN.matcher(words).matches() || words.codePointCount(0, words.length()) > LONGEST) {
            throw new Refusal(Refusal.Status.BAD_REQUEST, "bad-note", "limit", LONGEST);
        }
        server.caps.count(Caps.Cap.NOTES, author);
        server.database.change(
                "INSERT INTO notes (account, written, words) VALUES (?, ?, ?)",
                author,
                System.currentTimeMillis(),
                words);
        list(request);
    }

    private void remove(Context request) {
        record Named(long id) {}
        String asker = server.account(request).id();
        if (!server.database.change(
                "DELETE FROM notes WHERE id = ? AND (account = ? OR ?)",
                Api.body(request, Named.class).id(),
                asker,
                server.isOperator(asker))) {
            throw new Refusal(Refusal.Status.FORBIDDEN, "not-your-note");
        }
        list(request);
    }
}
