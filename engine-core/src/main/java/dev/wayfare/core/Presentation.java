package dev.wayfare.core;

import dev.wayfare.core.mods.Found;
import dev.wayfare.core.mods.Installed;
import dev.wayfare.core.mods.Payload;
import dev.wayfare.core.text.Glossary;
import dev.wayfare.core.text.MessageFormatter;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The names, words and pictures of the installed mods, for showing them before any plays. */
final class Presentation {
    private final Installed installed;
    private final MessageFormatter formatter;
    private final Map<String, Payload> payloads = new HashMap<>();
    private @Nullable Glossary glossary;

    Presentation(Installed installed, MessageFormatter formatter) {
        this.installed = installed;
        this.formatter = formatter;
    }

    synchronized Glossary glossary() {
        if (glossary == null) {
            Glossary all = new Glossary(formatter);
            for (Found mod : installed.byId().values()) {
                // A mistake in these files is reported when a setting loads the mod.
                payload(mod).languages().forEach(file -> all.addFile(file.node(), file.name(), 0, mistake -> {}));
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
