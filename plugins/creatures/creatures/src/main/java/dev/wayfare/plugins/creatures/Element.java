package dev.wayfare.plugins.creatures;

import dev.wayfare.api.Field;
import dev.wayfare.api.Phrase;
import java.util.List;
import java.util.stream.Stream;

/**
 * An entry of {@code elements.json}.
 *
 * @param beats the elements that it has the better of
 * @param palettes the colours that its creatures come in
 */
public record Element(
        String id,
        Phrase name,
        @Field(fallback = "1") double weight,
        @Field(refers = "elements") List<String> beats,
        List<Palette> palettes) {

    /** A colour for each kind of cell, as {@code #rrggbb}. */
    public record Palette(String body, String shade, String face, String pattern, String outline) {
        public Palette {
            if (!Stream.of(body, shade, face, pattern, outline).allMatch(colour -> colour.matches("#\\p{XDigit}{6}"))) {
                throw new IllegalArgumentException("write each colour like \"#7fc45a\"");
            }
        }
    }

    public Element {
        if (palettes.isEmpty() || weight < 0) {
            throw new IllegalArgumentException("an element needs \"palettes\", and a \"weight\" that is not below 0");
        }
    }

    /** 1 if this beats the other, -1 if it is beaten, and otherwise 0. */
    public int against(Element other) {
        return Boolean.compare(beats.contains(other.id), other.beats.contains(id));
    }
}
