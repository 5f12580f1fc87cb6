package dev.wayfare.plugins.terminal;

import dev.wayfare.api.Game;
import dev.wayfare.api.Panel;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStyle;

/** Shares out the screen. The question gets its room first, then the stats and other panels, the map and the log. */
final class Layout {
    private static final int SIDE = 30;
    private static final int NARROW = 64;
    private static final int LEAST_LOG = 3;
    private static final int LEAST_MAP = 6;

    private final TerminalSession play;
    private final Words words;
    private final int width;
    private final int height;

    Layout(TerminalSession play, int width, int height) {
        this.play = play;
        this.width = width;
        this.height = height;
        words = play.words;
    }

    List<AttributedString> lines(Question question, int selected, Scroll scroll, String typed, String pace) {
        Game game = play.game();
        Map<String, Panel> panels = new LinkedHashMap<>(game.panels(1));
        panels.remove("ending");
        boolean paced = game.ticksPerSecond().isPresent();
        String keys = question.typed() != null ? "keys-typing" : paced ? "keys" : "keys-by-hand";
        List<AttributedString> footer = play.notice().isEmpty()
                ? List.of(new AttributedString(words.own(keys), Painter.FAINT))
                : Painter.wrap(play.notice(), width).stream()
                        .limit(Math.max(1, height / 3))
                        .map(line -> new AttributedString(line, Painter.ACCENT))
                        .toList();
        int body = height - 1 - footer.size();
        List<AttributedString> asking =
                new QuestionPainter(words, width, scroll).lines(question, selected, typed, body);
        int room = body - asking.size();

        List<AttributedString> lines = new ArrayList<>(List.of(header(paced ? pace : "")));
        List<AttributedString> upper = upper(panels.values(), Math.max(0, room));
        lines.addAll(upper);
        if (room > upper.size()) {
            lines.add(Painter.rule("", width));
            List<AttributedString> log = panels.get("log") instanceof Panel.Log shown
                    ? new Painter(words, width).log(shown, room - upper.size() - 1)
                    : List.of();
            lines.addAll(fit(log, room - upper.size() - 1));
        }
        lines.addAll(asking);
        lines.addAll(footer);
        return fit(lines, height).stream().map(line -> Painter.cut(line, width)).toList();
    }

    private AttributedString header(String pace) {
        String name = " " + words.of(play.game().engine().setting().name()).replace('\n', ' ');
        String right = words.own("seed", "seed", String.valueOf(play.game().seed())) + "   " + pace + " ";
        int gap = Math.max(1, width - Painter.cells(name) - Painter.cells(right));
        return new AttributedString(name + " ".repeat(gap) + right, AttributedStyle.BOLD.inverse());
    }

    /** The map with the other panels beside it, or in a small window only those, in brief. */
    private List<AttributedString> upper(Collection<Panel> panels, int withLog) {
        int room = withLog - LEAST_LOG - 1;
        Optional<Panel.Map> map = panels.stream()
                .map(Painter::plain)
                .filter(Panel.Map.class::isInstance)
                .map(Panel.Map.class::cast)
                .findFirst();
        List<AttributedString> side = new ArrayList<>();
        List<AttributedString> brief = new ArrayList<>();
        for (Panel panel : panels) {
            side.addAll(new Painter(words, SIDE).full(panel));
            brief.addAll(new Painter(words, width).brief(panel));
        }
        boolean beside = width >= NARROW && side.size() <= room;
        int mapWidth = beside ? width - SIDE - 2 : width;
        int mapRoom = beside ? room : room - brief.size();
        if (map.isEmpty() || mapRoom < LEAST_MAP) {
            return brief.subList(0, Math.min(withLog, brief.size()));
        }
        // A cell is about twice as tall as it is wide. The map keeps its size as questions come and go, if it can.
        int natural = (int) Math.round(mapWidth * map.get().height() / map.get().width() / 2);
        int rows = Math.min(mapRoom, Math.max(beside ? side.size() : LEAST_MAP, Math.min(natural, height * 2 / 5)));
        List<AttributedString> drawn = new MapPainter(words, map.get(), mapWidth, rows).lines();
        if (!beside) {
            return Stream.concat(drawn.stream(), brief.stream()).toList();
        }
        List<AttributedString> column = fit(side, rows);
        return IntStream.range(0, rows)
                .mapToObj(i -> AttributedString.join(new AttributedString("  "), drawn.get(i), column.get(i)))
                .toList();
    }

    private static List<AttributedString> fit(List<AttributedString> lines, int count) {
        return Stream.concat(lines.stream(), Stream.generate(() -> AttributedString.EMPTY))
                .limit(Math.max(0, count))
                .toList();
    }
}
