package dev.wayfare.plugins.web;

import dev.wayfare.api.Data;
import dev.wayfare.api.LogLine;
import dev.wayfare.api.Session;
import dev.wayfare.api.Text;
import io.javalin.http.HttpStatus;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** A browser at a game: what it may ask for, and what it has been sent. */
final class Seat extends Watcher {
    private final Map<String, Object> sent = new HashMap<>();
    private long loggedUpTo;
    private boolean behind;

    Seat(Line line) {
        super(line);
    }

    @Override
    protected void handle(String type, Data message) {
        record Language(String code) {}
        switch (type) {
            case "language" -> {
                locale = Locale.forLanguageTag(message.as(Language.class).code());
                forget();
            }
            case "answer", "act" -> take(input(message));
            default -> lead(type, message);
        }
        table.show();
    }

    private void lead(String type, Data message) {
        record Speed(boolean paused, double speed) {}
        record Save(String name, boolean replace) {}
        record Without(String mod) {}
        record Command(String line) {}
        record Auto(Autopilot.Mode mode) {}
        if (!access.leads()) {
            throw new Refusal(HttpStatus.FORBIDDEN, "not-leader");
        }
        Session session = table.session;
        switch (type) {
            case "save" -> {
                Save save = message.as(Save.class);
                if (session.saveAs(save.name(), save.replace())) {
                    tell(List.of(Text.of("web.saved", "name", save.name())));
                } else {
                    Text question = Text.of("web.taken", "name", save.name());
                    send(Data.of(
                            Map.of("type", "confirm", "question", question, "message", message.with("replace", true))));
                }
            }
            case "without" -> session.goOnWithout(message.as(Without.class).mod());
            case "command" ->
                print(session.console()
                        .orElseThrow(() -> new IllegalArgumentException("there is no console"))
                        .run(message.as(Command.class).line()));
            case "auto" -> table.autopilot.mode = message.as(Auto.class).mode();
            case "clock" -> take(input(message));
            case "pace" -> {
                Speed speed = message.as(Speed.class);
                table.pace(speed.paused(), speed.speed());
                session.flush();
            }
            default -> throw new IllegalArgumentException("no such type");
        }
    }

    @Override
    protected void forget() {
        sent.clear();
    }

    @Override
    boolean isBehind() {
        return behind && !isClogged();
    }

    @Override
    protected void show() {
        behind = isClogged();
        if (behind) {
            return;
        }
        Frame frame = table.frame(access.players().get(0));
        boolean whole = sent.isEmpty();
        Map<String, Object> changed = new HashMap<>();
        List<List<Object>> edits = new ArrayList<>();
        frame.parts.forEach((name, part) -> {
            Object old = sent.put(name, part);
            if (old != null && name.startsWith("panel:")) {
                Edits.collect(List.of(name), old, part, edits);
            } else if (!part.equals(old)) {
                changed.put(name, part);
            }
        });
        if (whole) {
            changed.put("about", frame.about().with("leads", access.leads()));
            changed.put("players", access.players());
            loggedUpTo = 0;
        }
        List<LogLine> lines = frame.log.stream()
                .filter(logged -> logged.number() > loggedUpTo)
                .toList();
        lines.forEach(logged -> loggedUpTo = logged.number());
        behind = !send(Data.of(Map.of(
                "type",
                "frame",
                "whole",
                whole,
                "parts",
                changed,
                "edits",
                edits,
                "log",
                lines,
                "kept",
                frame.log.size(),
                "cues",
                frame.cues)));
        if (behind) {
            // A notice from another thread took the last place.
            forget();
        }
    }
}
