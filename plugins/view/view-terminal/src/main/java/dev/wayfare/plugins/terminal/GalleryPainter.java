package dev.wayfare.plugins.terminal;

import dev.wayfare.api.Gallery;
import dev.wayfare.api.Panel;
import java.util.ArrayList;
import java.util.List;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStringBuilder;
import org.jline.utils.AttributedStyle;

/** Draws the entries of a collection: a line for each, with its name, its gauges and its words. */
record GalleryPainter(Words words, int width) {
    private static final int GAUGE = 10;

    List<AttributedString> lines(Gallery gallery) {
        List<AttributedString> lines = new ArrayList<>();
        if (gallery.title() != null) {
            lines.addAll(Painter.wrap(words.styled(gallery.title(), Painter.ACCENT), width));
        }
        List<Gallery.Item> items = gallery.folded() ? List.of() : gallery.items();
        int margin = Math.min(
                width / 3,
                items.stream().mapToInt(item -> Painter.cells(name(item))).max().orElse(0));
        for (Gallery.Item item : items) {
            AttributedStringBuilder line = new AttributedStringBuilder()
                    .append(name(item), AttributedStyle.BOLD)
                    .append(" ".repeat(Math.max(0, margin - Painter.cells(name(item)))));
            item.rows().forEach(row -> append(row, line));
            lines.addAll(Painter.wrap(
                    line.append("  ")
                            .append(words.styled(item.card().text(), Painter.FAINT))
                            .toAttributedString(),
                    width));
        }
        return lines;
    }

    private String name(Gallery.Item item) {
        return item.card().title() == null
                ? item.id()
                : words.of(item.card().title()).replace('\n', ' ');
    }

    private void append(Panel.Row row, AttributedStringBuilder line) {
        if (row.format() == Panel.Format.FLAG) {
            line.append(row.amount().total() == 0 ? "" : "  " + words.of(row.label()), Painter.ACCENT);
            return;
        }
        line.append("  " + words.of(row.label()) + " ", Painter.FAINT);
        if (row.limit() != null && row.limit().total() > 0) {
            int full = (int) Math.ceil(GAUGE
                    * Math.max(0, Math.min(1, row.amount().total() / row.limit().total())));
            line.append("█".repeat(full), Painter.ACCENT).append("░".repeat(GAUGE - full) + " ", Painter.FAINT);
        }
        line.append(new Painter(words, width).amount(row));
    }
}
