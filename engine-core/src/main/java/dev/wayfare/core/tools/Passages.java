package dev.wayfare.core.tools;

import dev.wayfare.api.Inspector;
import dev.wayfare.core.game.LoadedEngine;
import dev.wayfare.core.json.Node;
import dev.wayfare.core.json.Spot;
import dev.wayfare.core.mods.Found;
import dev.wayfare.core.mods.Payload;
import dev.wayfare.core.text.Coverage;
import dev.wayfare.core.text.Glossary;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Lists a setting's texts for a translator. Translations come from the files, since the glossary drops faulty ones. */
final class Passages {
    private record Translation(Node text, @Nullable Node from) {}

    private final LoadedEngine engine;
    private final String language;

    /** In load order, after the front ends. */
    private final List<Found> mods;

    private final Map<String, Node> sources = new HashMap<>(Glossary.builtInTexts("en"));
    private final Map<String, Translation> translations = new LinkedHashMap<>();

    Passages(LoadedEngine engine, Locale language) {
        this.engine = engine;
        this.language = language.toLanguageTag();
        mods = Stream.concat(engine.frontEnds().stream(), engine.playing().stream())
                .toList();
    }

    List<Inspector.Passage> all() {
        Glossary.builtInTexts(language).forEach((key, text) -> translations.put(key, new Translation(text, null)));
        engine.glossary().inline().forEach((key, text) -> {
            if (modOf(text)
                    .filter(mod -> !mod.pf4jDescriptionKey().equals(Optional.of(key)))
                    .isPresent()) {
                sources.put(key, text);
            }
        });
        Function<Found, Payload> payloads = engine.reread();
        mods.forEach(mod -> payloads.apply(mod).languages().forEach(file -> read(mod, file)));

        List<Inspector.Passage> passages = new ArrayList<>();
        sources.entrySet().stream()
                .sorted(Map.Entry.<String, Node>comparingByValue(Comparator.comparingInt(this::group)
                                .thenComparingInt(this::rank)
                                .thenComparing(Node::at, Spot.AS_WRITTEN))
                        .thenComparing(Map.Entry.comparingByKey()))
                .forEach(source -> passages.add(passage(source.getKey(), source.getValue())));
        translations.forEach((key, orphan) -> {
            if (!sources.containsKey(key)
                    && modOf(orphan.text())
                            .filter(mod -> mod.code() == Found.Code.NONE)
                            .isPresent()) {
                List<String> from = orphan.from() == null ? List.of() : Coverage.wordings(orphan.from());
                passages.add(new Inspector.Passage(
                        key, List.of(), Coverage.wordings(orphan.text()), from, where(orphan.text())));
            }
        });
        return passages;
    }

    private void read(Found mod, Payload.Part file) {
        boolean defines = mod.code() != Found.Code.NONE && file.name().equalsIgnoreCase(mod.descriptor().language);
        Glossary.flatten(file.node()).forEach((key, text) -> {
            if (defines) {
                sources.putIfAbsent(key, text);
            }
            Node source = sources.get(key);
            boolean reworded = source != null && rank(source) > rank(text);
            if (Glossary.tag(file.name()).equals(language) && !reworded) {
                translations.put(key, new Translation(text, file.sources().get(key)));
            }
        });
    }

    private Inspector.Passage passage(String key, Node source) {
        Translation found = translations.get(key);
        return new Inspector.Passage(
                key,
                Coverage.wordings(source),
                found == null ? List.of() : Coverage.wordings(found.text()),
                found == null
                        ? List.of()
                        : Coverage.outdated(found.from(), source).stream()
                                .map(Node::string)
                                .toList(),
                where(source));
    }

    private Optional<Found> modOf(Node text) {
        return mods.stream()
                .filter(mod -> mod.id().equals(text.at().source().mod()))
                .findFirst();
    }

    private int rank(Node text) {
        return modOf(text).map(mods::indexOf).orElse(-1);
    }

    /** The setting, other content, plugins, front ends, the engine. */
    private int group(Node text) {
        return modOf(text)
                .map(mod -> mod.id().equals(engine.setting().id())
                        ? 0
                        : mod.code() == Found.Code.NONE ? 1 : engine.playing().contains(mod) ? 2 : 3)
                .orElse(4);
    }

    private static String where(Node text) {
        Spot at = text.at();
        return at.source().mod() == null
                ? "the engine"
                : at.mod() + ", " + at.source().file()
                        + (at.isCell() ? ", " + at.source().cell() : ":" + at.line());
    }
}
