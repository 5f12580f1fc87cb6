package dev.wayfare.plugins.web.session;

import dev.wayfare.api.Data;
import dev.wayfare.api.Driver;
import dev.wayfare.api.LogLine;
import dev.wayfare.api.Session;
import dev.wayfare.api.Text;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** A browser at a game: what it may ask for, and what it has been sent. */
public final class PageViewer extends Viewer {
    private final Map<String, Object> sent = new HashMap<>();
    private long loggedUpTo;
    private boolean behind;

    public PageViewer(Place place) {
        super(place);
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
        game.show();
    }

    private void lead(String type, Data message) {
        record Speed(boolean paused, double speed) {}
        record Save(String name, boolean replace) {}
        record Without(String mod) {}
        record Command(String line) {}
        record Auto(Driver.Auto mode) {}
        if (!rights.leads()) {
            throw new Refusal(Refusal.Status.FORBIDDEN, "not-leader");
        }
        Session session = game.session;
        switch (type) {
            case "save" -> {
                Save save = message.as(Save.class);
                if (session.saveAs(save.name(), save.replace())) {
                    send(Data.of(Map.of("type", "saved", "words", Text.of("web.saved", "name", save.name()))));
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
            case "auto" -> game.driver.auto(message.as(Auto.class).mode());
            case "clock" -> take(input(message));
            case "pace" -> {
                Speed speed = message.as(Speed.class);
                game.driver.pace(speed.paused(), speed.speed());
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
        return behind && !channel.isClogged();
    }

    @Override
    protected void show() {
        behind = channel.isClogged();
        if (behind) {
            return;
        }
        Frame frame = game.frame(rights.players().get(0));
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
            changed.put("about", frame.about().with("leads", rights.leads()));
            changed.put("players", rights.players());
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
                lines.stream().map(line -> Wire.rich(line, "text")).toList(),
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
