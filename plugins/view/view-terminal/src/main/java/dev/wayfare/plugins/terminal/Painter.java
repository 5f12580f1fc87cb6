package dev.wayfare.plugins.terminal;

import dev.wayfare.api.Breakdown;
import dev.wayfare.api.Gallery;
import dev.wayfare.api.LogLine;
import dev.wayfare.api.Panel;
import dev.wayfare.api.Text;
import java.text.BreakIterator;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStringBuilder;
import org.jline.utils.AttributedStyle;
import org.jspecify.annotations.Nullable;

/** Draws panels as lines of a given width. The map and the actions have places of their own. */
record Painter(Words words, int width) {
    static final AttributedStyle FAINT = AttributedStyle.DEFAULT.faint();
    static final AttributedStyle ACCENT = AttributedStyle.DEFAULT.foreground(AttributedStyle.YELLOW);
    static final AttributedStyle GOOD = AttributedStyle.DEFAULT.foreground(AttributedStyle.GREEN);
    static final AttributedStyle BAD = AttributedStyle.DEFAULT.foreground(AttributedStyle.RED);

    static Panel plain(Panel panel) {
        return panel instanceof Panel.Custom custom ? plain(custom.plain()) : panel;
    }

    /** As {@link #full}, but with the stats run together. */
    List<AttributedString> brief(Panel panel) {
        Optional<Gallery> gallery = Gallery.in(panel);
        if (gallery.isPresent()) {
            return new GalleryPainter(words, width).lines(gallery.get());
        }
        if (!(plain(panel) instanceof Panel.Stats stats)) {
            return full(panel);
        }
        List<AttributedString> lines = new ArrayList<>();
        AttributedStringBuilder line = new AttributedStringBuilder();
        for (Panel.Row row : shown(stats)) {
            String label = words.of(row.label()).replace('\n', ' ') + " ";
            if (line.length() > 0
                    && line.columnLength() + cells(label) + amount(row).columnLength() > width) {
                lines.add(line.toAttributedString());
                line.setLength(0);
            }
            line.append(label, FAINT).append(amount(row)).append("  ");
        }
        if (line.length() > 0) {
            lines.add(line.toAttributedString());
        }
        return lines;
    }

    List<AttributedString> full(Panel given) {
        if (Gallery.in(given).isPresent()) {
            return brief(given);
        }
        Panel panel = plain(given);
        List<AttributedString> lines = new ArrayList<>();
        if (panel instanceof Panel.Stats stats) {
            shown(stats).forEach(row -> lines.add(spread(words.of(row.label()), amount(row))));
        } else if (panel instanceof Panel.Cards cards) {
            paragraph(cards.title(), ACCENT, lines);
            for (Panel.Card card : cards.folded() ? List.<Panel.Card>of() : cards.cards()) {
                paragraph(card.title(), AttributedStyle.BOLD, lines);
                paragraph(card.text(), AttributedStyle.DEFAULT, lines);
            }
        } else if (panel instanceof Panel.Forecast forecast) {
            String total = words.number(forecast.amount().total(), forecast.format());
            lines.add(spread(words.of(forecast.title()), new AttributedString(total, AttributedStyle.BOLD)));
            forecast.amount()
                    .lines()
                    .forEach(line ->
                            paragraph(Text.verbatim("  " + words.line(line, forecast.format())), FAINT, lines));
        } else if (panel instanceof Panel.Pixels pixels && pixels.width() > 0) {
            paragraph(pixels.title(), ACCENT, lines);
            for (int top = 0; top < pixels.colours().size(); top += 2 * pixels.width()) {
                lines.add(halfBlocks(pixels, top));
            }
        }
        return lines;
    }

    /** The newest lines of the log that fit. */
    List<AttributedString> log(Panel.Log log, int room) {
        List<AttributedString> lines = new ArrayList<>();
        for (int i = log.lines().size() - 1; i >= 0 && lines.size() < room; i--) {
            LogLine line = log.lines().get(i);
            String stamp = line.stamp() == null ? "" : words.of(line.stamp()).replace('\n', ' ') + "  ";
            AttributedStyle style = switch (line.tone()) {
                case GOOD -> GOOD;
                case BAD -> BAD;
                case NEUTRAL -> AttributedStyle.DEFAULT;
            };
            int at = 0;
            for (AttributedString part : wrap(words.styled(line.text(), style), width - cells(stamp))) {
                String margin = at == 0 ? stamp : " ".repeat(cells(stamp));
                lines.add(
                        at++,
                        new AttributedStringBuilder()
                                .append(margin, FAINT)
                                .append(part)
                                .toAttributedString());
            }
        }
        return lines.subList(Math.max(0, lines.size() - room), lines.size());
    }

    private static List<Panel.Row> shown(Panel.Stats stats) {
        return stats.rows().stream()
                .filter(row -> row.format() != Panel.Format.FLAG || row.amount().total() != 0)
                .toList();
    }

    AttributedString amount(Panel.Row row) {
        Breakdown limit = row.limit();
        String amount = words.number(row.amount().total(), row.format())
                + (limit == null ? "" : " / " + words.number(limit.total(), row.format()));
        return new AttributedString(
                amount, limit != null && row.amount().total() > limit.total() ? BAD.bold() : AttributedStyle.BOLD);
    }

    private AttributedString spread(String label, AttributedString amount) {
        AttributedString left = cut(new AttributedString(label.replace('\n', ' ')), width - amount.columnLength() - 1);
        String gap = " ".repeat(Math.max(1, width - left.columnLength() - amount.columnLength()));
        return AttributedString.join(new AttributedString(gap), left, amount);
    }

    private void paragraph(@Nullable Text text, AttributedStyle style, List<AttributedString> into) {
        if (text != null) {
            into.addAll(wrap(words.styled(text, style), width));
        }
    }

    /** Two rows of pixels in one line of text. */
    private static AttributedString halfBlocks(Panel.Pixels pixels, int top) {
        AttributedStringBuilder line = new AttributedStringBuilder();
        List<Integer> colours = pixels.colours();
        for (int i = top; i < Math.min(colours.size(), top + pixels.width()); i++) {
            int upper = colours.get(i);
            int lower = i + pixels.width() < colours.size() ? colours.get(i + pixels.width()) : 0;
            if (upper >>> 24 == 0) {
                line.append(lower >>> 24 == 0 ? " " : "▄", AttributedStyle.DEFAULT.foregroundRgb(lower & 0xFFFFFF));
            } else {
                AttributedStyle style = AttributedStyle.DEFAULT.foregroundRgb(upper & 0xFFFFFF);
                line.append("▀", lower >>> 24 == 0 ? style : style.backgroundRgb(lower & 0xFFFFFF));
            }
        }
        return line.toAttributedString();
    }

    static AttributedString rule(String title, int width) {
        String name = title.isEmpty() ? "" : " " + title.replace('\n', ' ') + " ";
        return new AttributedStringBuilder()
                .append("━━", FAINT)
                .append(name, ACCENT.bold())
                .append("━".repeat(Math.max(0, width - 2 - cells(name))), FAINT)
                .toAttributedString();
    }

    static AttributedString cut(AttributedString line, int width) {
        return line.columnLength() <= width ? line : line.columnSubSequence(0, Math.max(0, width));
    }

    static int cells(String text) {
        return new AttributedString(text).columnLength();
    }

    /** Breaks text into lines, where its language allows: between words, or between ideographs. */
    static List<AttributedString> wrap(AttributedString styled, int width) {
        List<AttributedString> lines = new ArrayList<>();
        BreakIterator breaks = BreakIterator.getLineInstance(Locale.ROOT);
        int offset = 0;
        for (String paragraph : styled.toString().split("\n", -1)) {
            breaks.setText(paragraph);
            int from = 0;
            for (int start = breaks.first(), end = breaks.next();
                    end != BreakIterator.DONE;
                    start = end, end = breaks.next()) {
                if (start > from && cells(paragraph.substring(from, end).stripTrailing()) > width) {
                    lines.add(stripped(styled, offset + from, paragraph.substring(from, start)));
                    from = start;
                }
            }
            lines.add(stripped(styled, offset + from, paragraph.substring(from)));
            offset += paragraph.length() + 1;
        }
        return lines;
    }

    static List<String> wrap(String text, int width) {
        return wrap(new AttributedString(text), width).stream()
                .map(AttributedString::toString)
                .toList();
    }

    private static AttributedString stripped(AttributedString styled, int start, String words) {
        return styled.subSequence(start, start + words.stripTrailing().length());
    }
}
