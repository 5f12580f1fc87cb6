package dev.wayfare.api;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One line of a conversation. Several travel as one {@link Text}, so a front end that does not look for them shows each on
 * a line of its own, behind its speaker's name. Once a page of them is answered, what was said is in the log.
 *
 * @param speaker null for narration
 */
public record Speech(@Nullable Speaker speaker, Text words) {
    private static final String SAID = "engine.said";
    private static final String LINES = "engine.lines";

    /** The lines as the text of a page. Where one speaker has them all, that is the page's {@link Game#speaker}. */
    public static Text join(List<Speech> lines) {
        return lines.size() == 1
                ? lines.get(0).text()
                : Text.of(LINES, "lines", lines.stream().map(Speech::text).toList());
    }

    /** The lines that a text was joined from. Any other text is one line of narration. */
    public static List<Speech> in(Text text) {
        return text.key().equals(LINES) && text.arguments().get("lines") instanceof List<?> lines
                ? lines.stream().map(line -> one((Text) line)).toList()
                : List.of(one(text));
    }

    private static Speech one(Text text) {
        Data parts = text.arguments();
        return text.key().equals(SAID)
                        && parts.get("speaker") instanceof Text name
                        && parts.get("words") instanceof Text words
                ? new Speech(new Speaker(name, (String) parts.get("portrait")), words)
                : new Speech(null, text);
    }

    /** This line as a text. */
    public Text text() {
        if (speaker == null) {
            return words;
        }
        Text said = Text.of(SAID, "speaker", speaker.name(), "words", words);
        return speaker.portrait() == null
                ? said
                : new Text(SAID, said.arguments().with("portrait", speaker.portrait()));
    }
}
