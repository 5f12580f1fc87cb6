package dev.wayfare.core.content;

import static java.util.Objects.requireNonNullElse;

import dev.wayfare.api.Phrase;
import dev.wayfare.core.formula.Scope;
import dev.wayfare.core.formula.Symbols;
import dev.wayfare.core.json.Mistake;
import dev.wayfare.core.json.Node;
import dev.wayfare.core.mods.Payload;
import dev.wayfare.core.text.Glossary;
import dev.wayfare.core.text.Message;
import java.util.List;

/** Binds the words written in content, and checks their placeholders in every language. */
final class Phrases {
    private final Lineup lineup;
    private final Linker linker;
    private final Glossary glossary;
    private final Symbols names;

    Phrases(Lineup lineup, Linker linker, Glossary glossary, Symbols names) {
        this.lineup = lineup;
        this.linker = linker;
        this.glossary = glossary;
        this.names = names;
        for (Lineup.Member mod : lineup.members()) {
            for (Payload.Part file : mod.payload().languages()) {
                glossary.addFile(
                        file.node(),
                        file.name(),
                        lineup.rank(mod.id()),
                        bad -> linker.findings.warnings.add(bad.spot().warning(unused(bad))));
            }
        }
    }

    Phrase bind(Node node, Site site) {
        String key = requireNonNullElse(node.at().textKey(), site.key());
        LinkedPhrase phrase = new LinkedPhrase(key);
        String mod = node.at().mod();
        List<Message> written = glossary.addInline(key, node, lineup.member(mod).language(), lineup.rank(mod));
        for (Message message : written) {
            for (Message.Placeholder placeholder : message.placeholders()) {
                linker.later(site, scope -> phrase.capture(message, placeholder, scope, names));
            }
        }
        linker.later(site, scope -> linkTranslations(phrase, key, written, scope));
        return phrase;
    }

    private void linkTranslations(LinkedPhrase phrase, String key, List<Message> written, Scope scope) {
        glossary.translations(key).forEach((language, messages) -> {
            phrase.varies |= messages.size() > 1;
            try {
                if (!messages.equals(written)) {
                    messages.forEach(message -> message.placeholders()
                            .forEach(placeholder -> phrase.capture(message, placeholder, scope, names)));
                }
                messages.forEach(message -> captureQuoted(phrase, message, scope));
            } catch (Mistake mistake) {
                glossary.remove(key, language);
                linker.findings.missing(mistake.spot(), () -> unused(mistake));
            }
        });
    }

    private static String unused(Mistake mistake) {
        return "this translation is not used: " + mistake.message();
    }

    private void captureQuoted(LinkedPhrase phrase, Message message, Scope scope) {
        try {
            message.quoted().forEach(placeholder -> phrase.capture(message, placeholder, scope, names));
        } catch (Mistake mistake) {
            linker.findings.missing(
                    mistake.spot(),
                    () -> "this is shown as it is written, without its apostrophes: " + mistake.message()
                            + " For a plain brace, write '{'");
        }
    }
}
