package dev.wayfare.core.mods;

import dev.wayfare.core.json.Spot;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.StringReader;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Properties;
import java.util.function.Function;
import java.util.jar.Manifest;
import org.jspecify.annotations.Nullable;

/** Reads a jar's descriptor from either of the places where PF4J has it. */
final class Pf4jDescriptors {
    private Pf4jDescriptors() {}

    static Optional<Descriptor> of(ModFiles jar, Spot whole) throws IOException {
        for (String name : List.of(Descriptor.MANIFEST, Descriptor.PROPERTIES)) {
            Optional<ModFiles.File> file = jar.file(name);
            if (file.isPresent()) {
                Function<String, @Nullable String> fields =
                        fields(name, Payload.bytes(file.get(), name, Finder.DESCRIPTOR_BYTES, whole));
                if (fields.apply("Plugin-Id") != null) {
                    return Optional.of(Descriptor.ofPf4j(name, fields));
                }
            }
        }
        return Optional.empty();
    }

    /** A file's fields, by the names that they have in a manifest. */
    static Function<String, @Nullable String> fields(String file, byte[] bytes) throws IOException {
        if (file.equals(Descriptor.MANIFEST)) {
            return new Manifest(new ByteArrayInputStream(bytes)).getMainAttributes()::getValue;
        }
        Properties properties = new Properties();
        properties.load(new StringReader(new String(bytes, StandardCharsets.UTF_8).replace("\uFEFF", "")));
        return name -> properties.getProperty(name.toLowerCase(Locale.ROOT).replace('-', '.'));
    }
}
