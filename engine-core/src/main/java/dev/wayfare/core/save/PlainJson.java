package dev.wayfare.core.save;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteConstraints;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import dev.wayfare.api.Data;
import dev.wayfare.api.Engine;
import dev.wayfare.api.Text;
import dev.wayfare.core.json.Node;
import java.io.IOException;
import java.io.OutputStream;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * {@link Data} as JSON, and back. A text is {@code {"$text": key, "arguments": {...}}}, so a name that itself starts
 * with a dollar sign is written with one more.
 */
final class PlainJson {
    private static final String TEXT = "$text";
    private static final String ARGUMENTS = "arguments";
    private static final JsonFactory JSON = JsonFactory.builder()
            .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
            .enable(JsonWriteFeature.ESCAPE_NON_ASCII)
            .streamWriteConstraints(
                    StreamWriteConstraints.builder().maxNestingDepth(64).build())
            .build();

    private PlainJson() {}

    static void write(Data data, OutputStream out) throws IOException {
        try (JsonGenerator json = JSON.createGenerator(out)) {
            write(data, json);
            json.writeRaw('\n');
        }
    }

    private static void write(Object plain, JsonGenerator json) throws IOException {
        if (plain instanceof Double number && number == Math.rint(number) && Math.abs(number) <= Engine.SEEDS) {
            json.writeNumber(number.longValue());
        } else if (plain instanceof List<?> list) {
            json.writeStartArray();
            for (Object item : list) {
                write(item, json);
            }
            json.writeEndArray();
        } else if (plain instanceof Data data) {
            Map<String, Object> members = new LinkedHashMap<>();
            data.forEach((name, value) -> members.put(name.startsWith("$") ? "$" + name : name, value));
            writeObject(members, json);
        } else if (plain instanceof Text text) {
            writeObject(new TreeMap<>(Map.of(TEXT, text.key(), ARGUMENTS, text.arguments())), json);
        } else {
            json.writeObject(plain);
        }
    }

    private static void writeObject(Map<String, Object> members, JsonGenerator json) throws IOException {
        json.writeStartObject();
        for (Map.Entry<String, Object> member : members.entrySet()) {
            json.writeFieldName(member.getKey());
            write(member.getValue(), json);
        }
        json.writeEndObject();
    }

    /** The data of an object. Throws a {@link Mistake} if it is not one. */
    static Data data(Node node) {
        Map<String, Object> members = new HashMap<>();
        node.fields()
                .forEach((name, value) -> members.put(name.startsWith("$$") ? name.substring(1) : name, plain(value)));
        return Data.of(members);
    }

    private static Object plain(Node node) {
        if (node.value() == null) {
            throw node.expected("a value");
        } else if (node.value() instanceof List) {
            return node.items().stream().map(PlainJson::plain).toList();
        } else if (!node.isObject()) {
            return node.value();
        }
        Node key = node.field(TEXT);
        Node arguments = node.field(ARGUMENTS);
        return key == null ? data(node) : new Text(key.string(), arguments == null ? Data.EMPTY : data(arguments));
    }
}
