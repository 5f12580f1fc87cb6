package dev.wayfare.core.mods;

import static java.util.Objects.requireNonNull;

import dev.wayfare.api.Format;
import dev.wayfare.core.json.Cell;
import dev.wayfare.core.json.JsonReader;
import dev.wayfare.core.json.Mistake;
import dev.wayfare.core.json.Node;
import dev.wayfare.core.json.Source;
import dev.wayfare.core.json.Spot;
import dev.wayfare.core.json.Untyped;
import dev.wayfare.core.world.Breach;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A file as a {@link Format} is given it, and the places in it. */
final class FormatFile implements Format.File {
    private record Located(Spot spot, FormatFile file) implements Format.Place {
        @Override
        public void error(String message) {
            file.payload.unreadable(spot.mistake(message));
        }

        @Override
        public void warning(String message) {
            file.payload.warnings().add(spot.warning(message));
        }

        @Override
        public Format.Place tracing(int[] offsets) {
            return new Located(new Spot(spot.source(), spot.offset(), spot.width(), offsets, null), file);
        }
    }

    private static final int NESTING = 64;

    private final byte[] bytes;
    private final Payload payload;
    private Source source;

    FormatFile(Spot whole, byte[] bytes, Payload payload) {
        source = whole.source();
        this.bytes = bytes;
        this.payload = payload;
    }

    @Override
    public String path() {
        return requireNonNull(source.file());
    }

    @Override
    public byte[] bytes() {
        return bytes;
    }

    @Override
    public Optional<String> text() {
        try {
            source = JsonReader.decode(source.mod(), path(), bytes);
            return Optional.of(source.text());
        } catch (Mistake mistake) {
            payload.unreadable(mistake);
            return Optional.empty();
        }
    }

    @Override
    public Format.Place whole() {
        return at(-1, 0);
    }

    @Override
    public Format.Place at(int offset, int length) {
        return new Located(new Spot(source, offset, Math.max(0, length)), this);
    }

    @Override
    public Format.Place cell(String sheet, int row, int column, String text) {
        Source cell = new Source(source.mod(), path(), text, new Cell(sheet, row, column));
        return new Located(new Spot(cell, 0, text.length()), this);
    }

    /** Throws a {@link Breach} for what JSON could not hold. */
    static Node node(Format.Item item) {
        return node(item, 0);
    }

    private static Node node(Format.Item item, int depth) {
        Spot at = ((Located) item.at()).spot();
        Object value = item.value() instanceof Format.Whole whole ? whole.members() : item.value();
        if (depth > NESTING) {
            throw new Breach("nested its content more than " + NESTING + " deep, which is the limit");
        } else if (value instanceof Map<?, ?> members) {
            Map<String, Node> nodes = item.value() instanceof Format.Whole ? new Node.Whole() : new LinkedHashMap<>(4);
            members.forEach((name, member) -> nodes.put((String) name, node((Format.Item) member, depth + 1)));
            value = nodes;
        } else if (value instanceof List<?> items) {
            value = items.stream()
                    .map(each -> node((Format.Item) each, depth + 1))
                    .toList();
        } else if (value instanceof Format.Untyped open) {
            Node guess = node(new Format.Item(open.guess(), item.at(), item.name()), depth + 1);
            List<Node> items =
                    open.items().stream().map(each -> node(each, depth + 1)).toList();
            return new Node(guess.value(), at, guess.key(), new Untyped(open.text(), items, open.doubt()));
        } else if (value instanceof Format.Keyed keyed) {
            at = new Spot(at.source(), at.offset(), at.width(), at.trail(), keyed.key());
            value = keyed.text();
        } else if (!(value == null
                || value instanceof String
                || value instanceof Boolean
                || (value instanceof Double number && Double.isFinite(number)))) {
            throw new Breach("gave " + value + ", which JSON could not hold");
        }
        return new Node(value, value instanceof String text ? verbatim(at, text) : at, ((Located) item.name()).spot());
    }

    /** A string that stands in its file as it is needs no tracing by its format. */
    private static Spot verbatim(Spot at, String text) {
        return at.trail() != null
                        || at.isCell()
                        || at.width() != text.length()
                        || !at.source().text().startsWith(text, at.offset())
                ? at
                : new Spot(at.source(), at.offset(), at.width(), new int[0], at.textKey());
    }
}
