package dev.wayfare.plugins.terminal;

import dev.wayfare.api.Breakdown;
import dev.wayfare.api.Choice;
import dev.wayfare.api.Panel;
import dev.wayfare.api.Span;
import dev.wayfare.api.Text;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStringBuilder;
import org.jline.utils.AttributedStyle;

/** Puts texts and numbers into the player's language. The game's texts come from its engine, ours from the catalog. */
record Words(BiFunction<Text, Locale, String> source, BiFunction<Text, Locale, List<Span>> spans, Locale locale) {
    /** For texts that have no emphasis. */
    Words(BiFunction<Text, Locale, String> source, Locale locale) {
        this(source, (text, language) -> List.of(new Span(source.apply(text, language), false, false)), locale);
    }

    /** A text in a style, with its emphasis on top of that. */
    AttributedString styled(Text text, AttributedStyle style) {
        if (text.key().startsWith("terminal.")) {
            return new AttributedString(of(text), style);
        }
        AttributedStringBuilder styled = new AttributedStringBuilder();
        for (Span span : spans.apply(text, locale)) {
            AttributedStyle slanted = span.italic() ? style.italic() : style;
            styled.append(span.words(), span.bold() ? slanted.bold() : slanted);
        }
        return styled.toAttributedString();
    }

    String of(Text text) {
        return source.apply(text, locale);
    }

    /** One of this front end's own texts. */
    String own(String key, Object... namesAndValues) {
        return of(Text.of("terminal." + key, namesAndValues));
    }

    String number(double number, Panel.Format format) {
        return switch (format) {
            case WHOLE -> own("whole", "n", number);
            case DECIMAL -> own("number", "n", number);
            case PERCENT -> own("percent", "n", number);
            case FLAG -> own("yes");
        };
    }

    /** A breakdown's line, such as "Oxen +800". */
    String line(Breakdown.Line line, Panel.Format format) {
        return of(line.label()) + " "
                + switch (line.operation()) {
                    case ADD -> (line.amount() < 0 ? "" : "+") + number(line.amount(), format);
                    case MULTIPLY -> "×" + number(line.amount(), Panel.Format.DECIMAL);
                    case LIMIT -> number(line.amount(), format);
                };
    }

    /** What stands beside a choice: why it is locked, or else its odds and its hint. */
    String aside(Choice choice) {
        if (choice.lock() != null) {
            return of(choice.lock());
        }
        StringJoiner aside = new StringJoiner(". ");
        Breakdown odds = choice.odds();
        if (odds != null) {
            String parts = odds.lines().stream()
                    .map(line -> line(line, Panel.Format.PERCENT))
                    .collect(Collectors.joining(", ", " (", ")"));
            aside.add(number(odds.total(), Panel.Format.PERCENT) + (odds.lines().isEmpty() ? "" : parts));
        }
        if (choice.hint() != null) {
            aside.add(of(choice.hint()));
        }
        return aside.toString();
    }
}
