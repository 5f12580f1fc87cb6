package dev.wayfare.core.json;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.io.JsonEOFException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads a file that a person typed. Jackson tells the encoding and the tokens; this rewords its errors. */
public final class JsonReader {
    private static final int NESTING = 64;
    private static final JsonFactory JSON = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_TRAILING_COMMA)
            .disable(JsonFactory.Feature.INTERN_FIELD_NAMES)
            .streamReadConstraints(
                    StreamReadConstraints.builder().maxNestingDepth(NESTING).build())
            .build();

    private final JsonParser parser;
    private final Source source;

    private JsonReader(JsonParser parser, Source source) {
        this.parser = parser;
        this.source = source;
    }

    /** Reads a file's one value, or throws a {@link Mistake}. */
    public static Node read(@Nullable String mod, String file, byte[] bytes) {
        return read(decode(mod, file, bytes));
    }

    /** Turns a file into text, or throws a {@link Mistake}. */
    public static Source decode(@Nullable String mod, String file, byte[] bytes) {
        Spot whole = new Spot(new Source(mod, file, ""), -1, 0);
        String text;
        try (JsonParser detected = JSON.createParser(bytes)) {
            // Jackson hands anything but UTF-8 to a Reader. The text is needed whole, to show lines in errors.
            if (detected.getInputSource() instanceof Reader reader) {
                StringWriter decoded = new StringWriter();
                reader.transferTo(decoded);
                text = decoded.toString();
            } else {
                text = new String(bytes, StandardCharsets.UTF_8).replaceFirst("^\uFEFF", "");
            }
        } catch (IOException e) {
            throw whole.mistake("this is not a text file. Save it as UTF-8");
        }
        Source source = new Source(mod, file, text);
        int undecoded = text.indexOf('\uFFFD');
        if (undecoded >= 0) {
            throw new Spot(source, undecoded, 1)
                    .mistake("this character is in some older encoding. Save the file as UTF-8");
        }
        return source;
    }

    /** Reads one of the engine's own files. */
    public static Node resource(String name) {
        String file = "/dev/wayfare/core/" + name;
        try (InputStream in = requireNonNull(JsonReader.class.getResourceAsStream(file))) {
            return read(null, file, in.readAllBytes());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Reads a text's one value, or throws a {@link Mistake}. */
    public static Node read(Source source) {
        try (JsonParser parser = JSON.createParser(source.text())) {
            return new JsonReader(parser, source).document();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Node document() throws IOException {
        try {
            if (parser.nextToken() == null) {
                throw new Spot(source, 0, 1).mistake("the file is empty. Write {} in it, or delete it");
            }
            Node node = value(null);
            if (parser.nextToken() != null) {
                throw token().mistake("there is more after the last }. Is there a } too many above?");
            }
            return node;
        } catch (JsonProcessingException e) {
            JsonLocation location = requireNonNullElse(e.getLocation(), parser.currentLocation());
            int offset = (int)
                    Math.max(0, Math.min(location.getCharOffset(), source.text().length()));
            throw new Spot(source, offset, 1).mistake(reword(e));
        }
    }

    private Node value(@Nullable Spot key) throws IOException {
        Spot at = token();
        Object value = switch (parser.currentToken()) {
            case START_OBJECT -> members();
            case START_ARRAY -> items();
            case VALUE_STRING -> parser.getText();
            case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> parser.getDoubleValue();
            case VALUE_TRUE, VALUE_FALSE -> parser.getBooleanValue();
            default -> null;
        };
        if (value instanceof Double number && number.isInfinite()) {
            throw at.mistake("this number is too large");
        }
        return new Node(value, at, key == null ? at : key);
    }

    private Map<String, Node> members() throws IOException {
        Map<String, Node> members = new LinkedHashMap<>(4);
        while (parser.nextToken() != JsonToken.END_OBJECT) {
            Spot key = token();
            String name = parser.currentName();
            if (members.containsKey(name)) {
                throw key.mistake("duplicate key: " + Spelling.quote(name) + " is given twice. Remove or rename one");
            }
            parser.nextToken();
            members.put(name, value(key));
        }
        return members;
    }

    private List<Node> items() throws IOException {
        List<Node> items = new ArrayList<>();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            items.add(value(null));
        }
        return items;
    }

    private Spot token() throws IOException {
        int offset = (int) parser.currentTokenLocation().getCharOffset();
        boolean quoted = source.text().startsWith("\"", offset);
        return new Spot(source, offset, parser.getTextLength() + (quoted ? 2 : 0));
    }

    private static String reword(JsonProcessingException e) {
        String message = e.getOriginalMessage();
        Matcher word = Pattern.compile("^(?:Unrecognized|Non-standard) token '([^']*)'")
                .matcher(message);
        if (e instanceof StreamConstraintsException) {
            return message.contains("nesting")
                    ? "this is nested more than " + NESTING + " deep, which is the limit"
                    : "this number or name is too long";
        } else if (e instanceof JsonEOFException || message.contains("end-of-input")) {
            return "the file ends too soon: a closing quote, } or ] is missing";
        } else if (message.matches("(?s).*[“”„«»‘’].*")) {
            return "this is a curly quote, and JSON needs straight ones (\"). Turn off smart quotes in the editor";
        } else if (message.contains("code 160")) {
            return "this is a non-breaking space. Type an ordinary space instead";
        } else if (message.matches("(?s).*[，：].*")) {
            return "this is a full-width comma or colon. JSON needs the plain , and :";
        } else if (word.find()) {
            return Spelling.quote(word.group(1))
                    + " needs double quotes around it, unless it is true, false or null in lower case";
        } else if (message.contains("expecting comma")) {
            return "a comma is missing before this, or a quote inside a text needs a \\ before it";
        } else if (message.contains("expecting a colon")) {
            return "a colon is missing before this";
        } else if (message.contains("to start field name") || message.contains("(code 39)")) {
            return "expected a name or a text in double quotes here";
        } else if (message.contains("Illegal unquoted character")) {
            return "a text cannot hold a line break or a tab: write \\n or \\t. Or is a closing quote missing?";
        } else if (message.contains("close marker")) {
            return "this bracket does not match the one that is open";
        }
        return "this is not valid JSON: " + message.replaceFirst("(?s)[:(]? *(enable|not recognized as).*", "");
    }
}
