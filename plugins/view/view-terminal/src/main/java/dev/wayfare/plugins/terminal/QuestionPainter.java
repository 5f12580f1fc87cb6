package dev.wayfare.plugins.terminal;

import dev.wayfare.api.Choice;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStringBuilder;
import org.jline.utils.AttributedStyle;

/** Draws a question. Where it does not fit, the text scrolls, and the selected item stays in sight. */
record QuestionPainter(Words words, int width, Scroll scroll) {
    private static final int KEYED = 9;

    List<AttributedString> lines(Question question, int selected, String typed, int room) {
        List<AttributedString> text = new ArrayList<>(List.of(Painter.rule(question.title(), width)));
        if (!question.text().isEmpty()) {
            Painter.wrap(question.styled(), Math.min(width, 100) - 2)
                    .forEach(line -> text.add(new AttributedStringBuilder()
                            .append(" ")
                            .append(line)
                            .toAttributedString()));
            text.add(AttributedString.EMPTY);
        }
        List<List<AttributedString>> items = new ArrayList<>();
        for (Question.Item item : question.items()) {
            items.add(item(item.choice(), items.size(), items.size() == selected));
        }
        if (question.typed() != null) {
            items.add(List.of(new AttributedString(
                    " > " + typed.substring(Math.max(0, typed.length() - Math.max(1, width - 5))) + "_",
                    AttributedStyle.BOLD)));
        }
        List<AttributedString> menu = question.text().isEmpty() ? inColumns(items) : flatten(items);
        int menuRoom = Math.max(1, Math.min(menu.size(), Math.max(room / 2, room - text.size())));
        if (menu.size() > menuRoom) {
            int end = flatten(items.subList(0, Math.min(items.size(), selected + 1)))
                    .size();
            int from = Math.max(0, end - menuRoom);
            menu = flatten(items).subList(from, from + menuRoom);
        }
        return Stream.concat(window(text, room - menu.size()).stream(), menu.stream())
                .toList();
    }

    /** The title, as much of the text as there is room for, and a line that tells how to see the rest. */
    private List<AttributedString> window(List<AttributedString> text, int room) {
        if (text.size() <= room || room < 3) {
            return text.subList(0, Math.max(0, Math.min(room, text.size())));
        }
        List<AttributedString> body = text.subList(1, text.size() - 1);
        int shown = room - 2;
        int first = scroll.first(body.size(), shown);
        List<AttributedString> lines = new ArrayList<>(List.of(text.get(0)));
        lines.addAll(body.subList(first, first + shown));
        lines.add(new AttributedString(
                "  " + words.own("scroll", "first", first + 1, "last", first + shown, "all", body.size()),
                Painter.ACCENT));
        return lines;
    }

    private List<AttributedString> item(Choice choice, int index, boolean selected) {
        AttributedStyle style =
                !choice.open() ? Painter.FAINT : selected ? AttributedStyle.BOLD : AttributedStyle.DEFAULT;
        String mark = (selected ? " ▸ " : "   ") + (index < KEYED ? index + 1 : " ") + " ";
        AttributedString label = words.styled(choice.text(), style);
        String aside = words.aside(choice).replace('\n', ' ');
        List<AttributedString> lines = new ArrayList<>();
        for (AttributedString line : Painter.wrap(label, width - mark.length())) {
            lines.add(new AttributedStringBuilder()
                    .append(lines.isEmpty() ? mark : " ".repeat(mark.length()), choice.open() ? Painter.ACCENT : style)
                    .append(line)
                    .toAttributedString());
        }
        if (lines.size() == 1 && lines.get(0).columnLength() + 2 + Painter.cells(aside) <= width) {
            return List.of(AttributedString.join(
                    new AttributedString("  "), lines.get(0), new AttributedString(aside, Painter.FAINT)));
        }
        if (!aside.isEmpty()) {
            Painter.wrap(aside, width - mark.length())
                    .forEach(line -> lines.add(new AttributedString(" ".repeat(mark.length()) + line, Painter.FAINT)));
        }
        return lines;
    }

    /** Sets short items side by side, which leaves more room for the map. */
    private List<AttributedString> inColumns(List<List<AttributedString>> items) {
        List<AttributedString> flat = flatten(items);
        int cell = flat.stream().mapToInt(AttributedString::columnLength).max().orElse(0) + 1;
        int columns = width / cell;
        if (flat.size() != items.size() || columns < 2) {
            return flat;
        }
        int rows = (flat.size() + columns - 1) / columns;
        List<AttributedString> lines = new ArrayList<>();
        for (int row = 0; row < rows; row++) {
            AttributedStringBuilder line = new AttributedStringBuilder();
            for (int i = row; i < flat.size(); i += rows) {
                line.append(flat.get(i)).append(" ".repeat(cell - flat.get(i).columnLength()));
            }
            lines.add(line.toAttributedString());
        }
        return lines;
    }

    private static List<AttributedString> flatten(List<List<AttributedString>> items) {
        return items.stream().flatMap(List::stream).toList();
    }
}
