package dev.wayfare.core.save;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.StreamWriteConstraints;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import dev.wayfare.api.Data;
import dev.wayfare.api.Engine;
import dev.wayfare.api.Text;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * {@link Data} as JSON, and back. A text is {@code {"$text": key, "arguments": {...}}}, so a name that itself starts
 * with a dollar sign is written with one more.
 */
public final class PlainJson {
    private static final String TEXT = "$text";
    private static final String ARGUMENTS = "arguments";
    private static final JsonFactory JSON = JsonFactory.builder()
            .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
            .enable(JsonWriteFeature.ESCAPE_NON_ASCII)
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_TRAILING_COMMA)
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .streamReadConstraints(
                    StreamReadConstraints.builder().maxNestingDepth(64).build())
            .streamWriteConstraints(
                    StreamWriteConstraints.builder().maxNestingDepth(64).build())
            .build();

    private PlainJson() {}

    /** Throws an UncheckedIOException if it is nested too deep. */
    public static byte[] bytes(Data data) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try {
            write(data, out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return out.toByteArray();
    }

    private static void write(Data data, OutputStream out) throws IOException {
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

    /**
     * Reads one object, and builds nothing but its data: a long replay must fit in the heap that wrote it. It throws an
     * IOException or an IllegalArgumentException for anything else.
     */
    static Data read(byte[] bytes) throws IOException {
        try (JsonParser json = JSON.createParser(bytes)) {
            json.nextToken();
            if (plain(json, new HashMap<>()) instanceof Data data && json.nextToken() == null) {
                return data;
            }
            throw new IllegalArgumentException("this is not one object");
        }
    }

    /** {@code known} lets equal strings be one. */
    private static Object plain(JsonParser json, Map<String, String> known) throws IOException {
        JsonToken token = json.currentToken();
        if (token == JsonToken.START_OBJECT) {
            return object(json, known);
        } else if (token == JsonToken.START_ARRAY) {
            List<Object> items = new ArrayList<>();
            while (json.nextToken() != JsonToken.END_ARRAY) {
                items.add(plain(json, known));
            }
            return items;
        } else if (token == JsonToken.VALUE_STRING) {
            return known.computeIfAbsent(json.getText(), text -> text);
        } else if (token == null) {
            throw new IllegalArgumentException("there is no value");
        }
        return token.isBoolean() ? (Object) json.getBooleanValue() : (Object) json.getDoubleValue();
    }

    private static Object object(JsonParser json, Map<String, String> known) throws IOException {
        Map<String, Object> members = new HashMap<>();
        Object key = null;
        while (json.nextToken() != JsonToken.END_OBJECT) {
            String name = json.currentName();
            if (json.nextToken() != JsonToken.VALUE_NULL) {
                Object value = plain(json, known);
                key = name.equals(TEXT) ? value : key;
                members.put(name.startsWith("$$") ? name.substring(1) : name, value);
            }
        }
        return key instanceof String text
                ? new Text(text, members.get(ARGUMENTS) instanceof Data arguments ? arguments : Data.EMPTY)
                : members.isEmpty() ? Data.EMPTY : Data.of(members);
    }
}
