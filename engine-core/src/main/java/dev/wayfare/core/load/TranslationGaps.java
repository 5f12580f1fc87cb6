package dev.wayfare.core.load;

import dev.wayfare.api.Problem;
import dev.wayfare.core.mods.Found;
import dev.wayfare.core.mods.Installed;
import dev.wayfare.core.mods.Payload;
import dev.wayfare.core.text.Coverage;
import dev.wayfare.core.text.Glossary;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** Checks a loaded setting's translations. Front ends are included, since an add-on may translate those too. */
public final class TranslationGaps {
    private TranslationGaps() {}

    public static List<Problem> of(
            Installed installed, List<Found> playing, Function<Found, Payload> payloads, Glossary glossary) {
        Coverage coverage = new Coverage(playing.stream().map(Found::id).toList());
        Glossary.builtInTexts("en").forEach((key, text) -> coverage.written(key, text, "the engine", "en"));
        glossary.inline()
                .forEach((key, text) -> coverage.written(
                        key,
                        text,
                        text.at().mod(),
                        installed.get(text.at().mod()).descriptor().language));
        for (Found mod : installed.byId().values()) {
            mod.pf4jDescriptionKey().ifPresent(coverage::optional);
            boolean hasCode = mod.code() != Found.Code.NONE;
            boolean plays = playing.contains(mod);
            Payload payload = plays ? payloads.apply(mod) : Payload.withoutContent(mod);
            payload.content().forEach(file -> coverage.content(file.name(), file.node()));
            for (Payload.Part file : payload.languages()) {
                boolean defines = hasCode && file.name().equalsIgnoreCase(mod.descriptor().language);
                if (plays || defines) {
                    coverage.file(file.node(), file.name(), file.sources(), defines);
                }
            }
        }
        return Stream.concat(
                        coverage.gaps().stream(), glossary.tryOut().sorted(Comparator.comparing(Problem::toString)))
                .toList();
    }
}
