package dev.wayfare.plugins.web.session;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonPrimitive;
import com.google.gson.Strictness;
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
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Turns data into the JSON that a browser gets, with every text put into words, and a browser's JSON into data. */
public record Wire(Function<Text, String> words, Function<Text, List<Span>> spans) {
    /** The key of a text that holds another, for a place where the page shows emphasis. */
    private static final String RICH = "(rich)";

    private static final Gson STRICT =
            new GsonBuilder().setStrictness(Strictness.STRICT).create();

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
        return json(message).toString();
    }

    private JsonElement json(Object plain) {
        if (plain instanceof Text rich && rich.arguments().get(RICH) instanceof Text text) {
            List<Span> all = spans.apply(text);
            return all.stream().anyMatch(span -> span.bold() || span.italic())
                    ? json(all.stream().map(Data::of).toList())
                    : new JsonPrimitive(all.stream().map(Span::words).collect(Collectors.joining()));
        } else if (plain instanceof Text text) {
            return new JsonPrimitive(words.apply(text));
        } else if (plain instanceof Double number) {
            long whole = number.longValue();
            return number.equals((double) whole) ? new JsonPrimitive(whole) : new JsonPrimitive(number);
        } else if (plain instanceof Boolean flag) {
            return new JsonPrimitive(flag);
        } else if (plain instanceof Data data) {
            JsonObject object = new JsonObject();
            data.forEach((name, value) -> object.add(name, json(value)));
            return object;
        } else if (plain instanceof List<?> list) {
            JsonArray array = new JsonArray();
            list.forEach(item -> array.add(json(item)));
            return array;
        }
        return new JsonPrimitive(plain.toString());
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
        try {
            if (STRICT.fromJson(json, Object.class) instanceof Map<?, ?> object
                    && Data.EMPTY.with("it", object).get("it") instanceof Data data) {
                return data;
            }
        } catch (JsonParseException e) {
            throw new IllegalArgumentException("this is not JSON", e);
        }
        throw new IllegalArgumentException("this is not a JSON object");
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
