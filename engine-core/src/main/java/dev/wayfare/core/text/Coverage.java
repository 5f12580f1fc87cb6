package dev.wayfare.core.text;

import dev.wayfare.api.Problem;
import dev.wayfare.core.json.Node;
import dev.wayfare.core.json.Spelling;
import dev.wayfare.core.json.Spot;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Finds the keys that translations lack, and those that translate nothing. */
public final class Coverage {
    /** Who first wrote a text, and in which language. */
    private record Origin(String mod, String language, Node text) {}

    private record Translation(Spot file, String language, Map<String, Node> texts, Map<String, Node> sources) {}

    private final List<String> order;
    private final Map<String, Origin> origins = new TreeMap<>();
    private final List<Translation> translations = new ArrayList<>();
    private final Set<String> unused = new HashSet<>();
    private final Set<String> optional = new HashSet<>();

    /** For the mods that play, in load order. */
    public Coverage(List<String> order) {
        this.order = order;
    }

    /** Notes a text that is written in content, or that some code shows. */
    public void written(String key, Node text, String mod, String language) {
        origins.put(key, new Origin(mod, Glossary.tag(language), text));
    }

    /** Notes a text that may be translated, but is not missed. */
    public void optional(String key) {
        optional.add(key);
    }

    /** Notes a file under {@code lang/}. If it {@code defines} its keys, they are those of the mod's own code. */
    public void file(Node file, String language, Map<String, Node> sources, boolean defines) {
        Map<String, Node> texts = Glossary.flatten(file);
        if (defines) {
            texts.forEach(
                    (key, text) -> origins.putIfAbsent(key, new Origin(file.at().mod(), Glossary.tag(language), text)));
        } else {
            translations.add(new Translation(file.at(), Glossary.tag(language), texts, sources));
        }
    }

    /** Notes the keys that a content file spells. Where a patch has removed one, its translations are no mistake. */
    public void content(String kind, Node file) {
        Glossary.flatten(file).keySet().forEach(key -> unused.add(kind + "." + key));
    }

    /** Whether a file's translation of a key is used. It is not once a later mod has reworded the text. */
    private boolean applies(Translation file, String key) {
        Origin origin = origins.get(key);
        return origin != null
                && order.indexOf(origin.mod()) <= order.indexOf(file.file().mod());
    }

    /** A warning for each key that is orphaned or whose source has changed, and one for each file that lists the keys it lacks. */
    public List<Problem> gaps() {
        List<Problem> gaps = new ArrayList<>();
        Set<String> covered = new HashSet<>();
        for (Translation file : translations) {
            file.texts().keySet().stream()
                    .filter(key -> applies(file, key))
                    .forEach(key -> covered.add(file.language() + " " + key));
        }
        for (Translation file : translations) {
            // A file is expected to cover its own mod, and any other that it has begun to translate.
            Set<String> mods = new HashSet<>(Set.of(file.file().mod()));
            file.texts().forEach((key, node) -> {
                Origin origin = origins.get(key);
                if (origin != null && applies(file, key)) {
                    mods.add(origin.mod());
                    outdated(file.sources().get(key), origin.text())
                            .forEach(old -> gaps.add(changed(key, old, origin.text())));
                } else if (origin == null && !unused.contains(key)) {
                    gaps.add(node.key()
                            .warning("the key " + Spelling.quote(key) + " is orphaned: there is no such text."
                                    + Spelling.suggest(key, origins.keySet())));
                }
            });
            List<String> missing = new ArrayList<>();
            origins.forEach((key, origin) -> {
                if (mods.contains(origin.mod())
                        && !optional.contains(key)
                        && !origin.language().equals(file.language())
                        && !covered.contains(file.language() + " " + key)) {
                    missing.add(key);
                }
            });
            if (!missing.isEmpty()) {
                String message =
                        "these keys are missing, and fall back to another language: " + String.join(", ", missing);
                gaps.add(Problem.warning(file.file().mod(), file.file().source().file(), message));
            }
        }
        return gaps;
    }

    /** Those of the wordings that were translated which a text no longer has. */
    public static List<Node> outdated(@Nullable Node translated, Node text) {
        return translated == null
                ? List.of()
                : translated.wordings().stream()
                        .filter(old -> !wordings(text).contains(String.valueOf(old.value())))
                        .toList();
    }

    /** A text's wordings as they are written, without any that is no string. */
    public static List<String> wordings(Node text) {
        return text.wordings().stream()
                .filter(wording -> wording.value() instanceof String || wording.untyped() != null)
                .map(Node::string)
                .toList();
    }

    private static Problem changed(String key, Node old, Node text) {
        String now = wordings(text).stream().map(Spelling::quote).collect(Collectors.joining(" or "));
        return old.at()
                .warning("the source of " + Spelling.quote(key) + " has changed since it was translated, and is now "
                        + now + ". Once the translation fits that, delete these old words");
    }
}
