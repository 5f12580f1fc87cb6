package dev.wayfare.core.save;

import dev.wayfare.api.LogLine;
import dev.wayfare.api.Text;
import dev.wayfare.core.text.Glossary;

/** Covers the lines of a log whose words have gone with a mod, and uncovers them when that is back. */
final class AbsentLines {
    private static final String COVER = "engine.absent-line";
    private static final String KEPT = "line";

    private AbsentLines() {}

    static LogLine fit(LogLine line, Glossary glossary) {
        Text stamp = line.stamp() == null ? null : fit(line.stamp(), glossary);
        return new LogLine(line.number(), line.tick(), stamp, fit(line.text(), glossary), line.tone());
    }

    private static Text fit(Text saved, Glossary glossary) {
        Text text = saved.key().equals(COVER) && saved.arguments().get(KEPT) instanceof Text kept ? kept : saved;
        return hasWords(text, glossary) ? text : Text.of(COVER, KEPT, text);
    }

    /** A plugin may use plain words as a key, and those are shown as they are. */
    private static boolean hasWords(Text text, Glossary glossary) {
        return (glossary.has(text.key()) || !text.key().matches("[^\\s.]+\\..*[^.]|[a-z]+:\\S.*"))
                && text.arguments().names().stream()
                        .allMatch(name ->
                                !(text.arguments().get(name) instanceof Text inner) || hasWords(inner, glossary));
    }
}
