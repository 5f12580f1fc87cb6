package dev.wayfare.core;

import dev.wayfare.core.mods.Found;
import dev.wayfare.core.mods.Installed;
import dev.wayfare.core.mods.Payload;
import dev.wayfare.core.text.Glossary;
import dev.wayfare.core.text.MessageFormatter;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The names, words and pictures of the installed mods, for showing them before any plays. */
final class Presentation {
    private final Installed installed;
    private final MessageFormatter formatter;
    private final UnaryOperator<Function<Found, Payload>> formats;
    private final Map<String, Payload> payloads = new HashMap<>();
    private @Nullable Glossary glossary;

    /** {@code formats} has translations read, given each mod's JSON. */
    Presentation(Installed installed, MessageFormatter formatter, UnaryOperator<Function<Found, Payload>> formats) {
        this.formats = formats;
        this.installed = installed;
        this.formatter = formatter;
    }

    synchronized Glossary glossary() {
        if (glossary == null) {
            Glossary all = new Glossary(formatter);
            Function<Found, Payload> translated = formats.apply(this::payload);
            for (Found mod : installed.byId().values()) {
                // A mistake in these files is reported when a setting loads the mod.
                translated
                        .apply(mod)
                        .languages()
                        .forEach(file -> all.addFile(file.node(), file.name(), 0, mistake -> {}));
                mod.addWords(all);
            }
            glossary = all;
        }
        return glossary;
    }

    Optional<byte[]> asset(String mod, String path) {
        return Optional.ofNullable(installed.byId().get(mod))
                .flatMap(found -> payload(found).asset(path));
    }

    private synchronized Payload payload(Found mod) {
        return payloads.computeIfAbsent(mod.id(), id -> Payload.withoutContent(mod));
    }
}
