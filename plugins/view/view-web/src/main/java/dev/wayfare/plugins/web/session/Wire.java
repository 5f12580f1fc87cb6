package dev.wayfare.plugins.web.session;

import static java.util.Objects.requireNonNull;

import com.google.gson.Strictness;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import com.google.gson.stream.JsonWriter;
import dev.wayfare.api.Ask;
import dev.wayfare.api.Data;
import dev.wayfare.api.Gallery;
import dev.wayfare.api.Game;
import dev.wayfare.api.Input;
import dev.wayfare.api.Panel;
import dev.wayfare.api.Prompt;
import dev.wayfare.api.Span;
import dev.wayfare.api.Speaker;
import dev.wayfare.api.Speech;
import dev.wayfare.api.Text;
import java.io.IOException;
import java.io.StringReader;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Turns data into the JSON that a browser gets, with every text put into words, and a browser's JSON into data. */
public record Wire(Function<Text, String> words, Function<Text, List<Span>> spans) {
    /** The key of a text that holds another, for a place where the page shows emphasis. */
    private static final String RICH = "(rich)";

    /** For messages that show no emphasis. */
    public Wire(Function<Text, String> words) {
        this(words, text -> List.of(new Span(words.apply(text), false, false)));
    }

    /** A record's fields. Those that are named are sent as lists of spans if they have emphasis. */
    static Data rich(Record record, String... texts) {
        Data data = Data.of(record);
        for (String name : texts) {
            data = data.get(name) instanceof Text text ? data.with(name, Text.of(RICH, RICH, text)) : data;
        }
        return data;
    }

    /** A message as JSON. */
    public String text(Data message) {
        StringWriter text = new StringWriter();
        try {
            write(message, new JsonWriter(text));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString();
    }

    private void write(Object plain, JsonWriter out) throws IOException {
        if (plain instanceof Text rich && rich.arguments().get(RICH) instanceof Text text) {
            List<Span> all = spans.apply(text);
            write(
                    all.stream().anyMatch(span -> span.bold() || span.italic())
                            ? all.stream().map(Data::of).toList()
                            : all.stream().map(Span::words).collect(Collectors.joining()),
                    out);
        } else if (plain instanceof Double number) {
            out.jsonValue(
                    number.equals((double) number.longValue()) ? Long.toString(number.longValue()) : number.toString());
        } else if (plain instanceof Boolean flag) {
            out.value(flag.booleanValue());
        } else if (plain instanceof Data data) {
            out.beginObject();
            for (String name : data.names()) {
                write(requireNonNull(data.get(name)), out.name(name));
            }
            out.endObject();
        } else if (plain instanceof List<?> list) {
            out.beginArray();
            for (Object item : list) {
                write(item, out);
            }
            out.endArray();
        } else {
            out.value(plain instanceof Text text ? words.apply(text) : plain.toString());
        }
    }

    /** A panel's fields, and its {@code kind}. */
    static Data panel(Panel panel) {
        Data data = Data.of((Record) panel)
                .with("kind", panel.getClass().getSimpleName().toLowerCase(Locale.ROOT));
        if (panel instanceof Panel.Custom custom) {
            return data.with("plain", panel(custom.plain()));
        } else if (panel instanceof Panel.Cards cards) {
            return data.with(
                    "cards",
                    cards.cards().stream().map(card -> rich(card, "text")).toList());
        } else if (panel instanceof Panel.Actions offered) {
            // As a list, since the order of an object's members is not kept.
            List<Data> actions = new ArrayList<>();
            offered.actions()
                    .forEach((id, action) -> actions.add(Data.of(action).with("id", id)));
            return data.with("actions", actions);
        }
        return data;
    }

    static Data gallery(Gallery gallery) {
        return Data.of(gallery)
                .with("kind", "gallery")
                .with(
                        "items",
                        gallery.items().stream()
                                .map(item -> Data.of(item).with("card", rich(item.card(), "text")))
                                .toList());
    }

    /** The open dialog, with its speaker, its lines if it is a conversation, and what its choices ask for. */
    static Data prompt(Prompt prompt, Game game) {
        Map<String, Ask> asks = game.asks();
        Data data = rich(prompt, "text")
                .with(
                        "choices",
                        prompt.choices().stream()
                                .map(choice -> {
                                    Data shown = rich(choice, "text", "hint");
                                    return asks.containsKey(choice.id())
                                            ? shown.with("ask", asks.get(choice.id()))
                                            : shown;
                                })
                                .toList());
        List<Speech> lines = Speech.in(prompt.text());
        if (lines.size() > 1 || lines.stream().anyMatch(line -> line.speaker() != null)) {
            data = data.with(
                    "lines", lines.stream().map(line -> rich(line, "words")).toList());
        }
        Speaker speaker = game.speaker().orElse(null);
        return speaker == null ? data : data.with("speaker", speaker);
    }

    /** Reads one JSON object. Throws IllegalArgumentException if the text is anything else. */
    public static Data read(String json) {
        JsonReader in = new JsonReader(new StringReader(json));
        in.setStrictness(Strictness.STRICT);
        try {
            if (read(in) instanceof Map<?, ?> object
                    && in.peek() == JsonToken.END_DOCUMENT
                    && Data.EMPTY.with("it", object).get("it") instanceof Data data) {
                return data;
            }
        } catch (IOException e) {
            throw new IllegalArgumentException("this is not JSON", e);
        }
        throw new IllegalArgumentException("this is not a JSON object");
    }

    /** Gson's own adapters need reflection, which an exported page lacks. */
    private static @Nullable Object read(JsonReader in) throws IOException {
        switch (in.peek()) {
            case BEGIN_OBJECT -> {
                Map<String, @Nullable Object> members = new HashMap<>();
                for (in.beginObject(); in.hasNext(); ) {
                    members.put(in.nextName(), read(in));
                }
                in.endObject();
                return members;
            }
            case BEGIN_ARRAY -> {
                List<@Nullable Object> items = new ArrayList<>();
                for (in.beginArray(); in.hasNext(); ) {
                    items.add(read(in));
                }
                in.endArray();
                return items;
            }
            case NULL -> {
                in.nextNull();
                return null;
            }
            default -> {
                return in.peek() == JsonToken.NUMBER
                        ? (Object) in.nextDouble()
                        : in.peek() == JsonToken.BOOLEAN ? (Object) in.nextBoolean() : in.nextString();
            }
        }
    }

    /** The JSON of a message that has no text in it. */
    public static String write(Data message) {
        return new Wire(Text::key).text(message);
    }

    /** An input's fields, and its {@code type}. */
    public static Data message(Input input) {
        return Data.of((Record) input)
                .with("type", input.getClass().getSimpleName().toLowerCase(Locale.ROOT));
    }

    /** The input in a {@link #message}. Throws IllegalArgumentException if it holds none. */
    public static Input input(Data message) {
        return switch (String.valueOf(message.get("type"))) {
            case "answer" -> message.as(Input.Answer.class);
            case "act" -> message.as(Input.Act.class);
            case "clock" -> message.as(Input.Clock.class);
            default -> throw new IllegalArgumentException("this is no input");
        };
    }
}
