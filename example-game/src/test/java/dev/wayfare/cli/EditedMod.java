package dev.wayfare.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.GsonBuilder;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** A copy of a mod's folder, for a test to edit as its author would. */
record EditedMod(Path root) {
    static EditedMod copy(Path from, Path to) throws IOException {
        Files.createDirectories(to.getParent());
        try (Stream<Path> files = Files.walk(from)) {
            for (Path file : files.toList()) {
                Files.copy(file, to.resolve(from.relativize(file).toString()));
            }
        }
        return new EditedMod(to);
    }

    /** Replaces a pattern throughout the content and the translations. It must be there. */
    EditedMod replace(String pattern, String with) throws IOException {
        return rewrite(text -> text.replaceAll(pattern, with));
    }

    private EditedMod rewrite(UnaryOperator<String> change) throws IOException {
        boolean changed = false;
        try (Stream<Path> files = Files.walk(root)) {
            for (Path file : files.filter(
                            path -> root.relativize(path).toString().matches("(content|lang).*\\.(json|yarn|csv)"))
                    .toList()) {
                String text = Files.readString(file);
                changed |= !change.apply(text).equals(text);
                Files.writeString(file, change.apply(text));
            }
        }
        assertThat(changed).as("the edit changes something").isTrue();
        return this;
    }

    EditedMod json(String file, Consumer<JsonObject> change) throws IOException {
        Path path = root.resolve(file);
        JsonObject json = Files.exists(path)
                ? JsonParser.parseString(Files.readString(path)).getAsJsonObject()
                : new JsonObject();
        change.accept(json);
        Files.writeString(
                path,
                new GsonBuilder()
                        .serializeNulls()
                        .disableHtmlEscaping()
                        .setPrettyPrinting()
                        .create()
                        .toJson(json));
        return this;
    }

    /** Pastes the line that a check has suggested into mod.json, just as it is. */
    void mend(JsonElement breakage) throws IOException {
        Path file = root.resolve("mod.json");
        Files.writeString(
                file,
                "{" + breakage.getAsJsonObject().get("renames").getAsString() + ","
                        + Files.readString(file).strip().substring(1));
    }
}
