package dev.wayfare.plugins.web.session;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonPrimitive;
import com.google.gson.Strictness;
import dev.wayfare.api.Data;
import dev.wayfare.api.Input;
import dev.wayfare.api.Panel;
import dev.wayfare.api.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;

/** Turns data into the JSON that a browser gets, with every text put into words, and a browser's JSON into data. */
public record Wire(Function<Text, String> words) {
    private static final Gson STRICT =
            new GsonBuilder().setStrictness(Strictness.STRICT).create();

    /** A message as JSON. */
    public String text(Data message) {
        return json(message).toString();
    }

    private JsonElement json(Object plain) {
        if (plain instanceof Text text) {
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
        } else if (panel instanceof Panel.Actions offered) {
            // As a list, since the order of an object's members is not kept.
            List<Data> actions = new ArrayList<>();
            offered.actions()
                    .forEach((id, action) -> actions.add(Data.of(action).with("id", id)));
            return data.with("actions", actions);
        }
        return data;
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
