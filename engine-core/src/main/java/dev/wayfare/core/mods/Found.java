package dev.wayfare.core.mods;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.wayfare.api.GamePlugin;
import dev.wayfare.api.Mod;
import dev.wayfare.api.Text;
import dev.wayfare.core.json.Mistake;
import dev.wayfare.core.json.Source;
import dev.wayfare.core.text.Glossary;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A mod as it was found.
 *
 * @param file the jar, zip or folder
 * @param addOn whether it joins games by itself; if not, it plays only when named
 */
public record Found(
        Descriptor descriptor,
        String file,
        ModFiles files,
        boolean addOn,
        Code code,
        List<Supplier<? extends GamePlugin>> instances) {
    /** Where a mod's classes come from. */
    public enum Code {
        NONE,
        JAR,
        CLASS_PATH
    }

    /** Plugin objects that the host made. They count as an add-on. */
    public static Found ofInstances(String id, List<Supplier<? extends GamePlugin>> instances) {
        Descriptor descriptor = new Descriptor(id, Source.codeOf(id));
        descriptor.version = "0.0.0";
        try {
            Descriptor.checkId(id, descriptor.spot);
        } catch (Mistake mistake) {
            throw new IllegalArgumentException(mistake.message(), mistake);
        }
        return new Found(descriptor, "(instance)", ListedFiles.NONE, true, Code.NONE, List.copyOf(instances));
    }

    /** An add-on that is no file, but these texts by path. */
    public static Found ofTexts(Map<String, String> texts) {
        NavigableMap<String, ModFiles.File> files = new TreeMap<>();
        texts.forEach((path, text) -> files.put(path, new ListedFiles.Held(text)));
        return new Found(
                Descriptor.ofJson(requireNonNull(texts.get(Descriptor.FILE)).getBytes(UTF_8)),
                "(set)",
                new ListedFiles(files),
                true,
                Code.NONE,
                List.of());
    }

    public String id() {
        return descriptor.id;
    }

    /** Whether its descriptor has no mistake. */
    public boolean sound() {
        return descriptor.mistakes.isEmpty();
    }

    /** What a host is told of it. */
    public Mod describe(Mod.Status status, @Nullable String reason) {
        return new Mod(
                id(),
                descriptor.version,
                descriptor.name == null ? Text.verbatim(id()) : Text.of(key("name")),
                descriptor.description == null ? null : Text.of(key("description")),
                descriptor.setting,
                descriptor.image,
                file,
                status,
                reason);
    }

    /** Adds its name, description and goal, which {@code lang/} files translate as {@code mod.ID.name}. */
    public void addWords(Glossary glossary) {
        if (descriptor.name != null) {
            glossary.addInline(key("name"), descriptor.name, descriptor.language, -1);
        }
        if (descriptor.description != null) {
            glossary.addInline(key("description"), descriptor.description, descriptor.language, -1);
        }
        if (descriptor.goal != null) {
            glossary.addInline(key("goal"), descriptor.goal, descriptor.language, -1);
        }
    }

    public Optional<Text> goal() {
        return Optional.ofNullable(descriptor.goal).map(written -> Text.of(key("goal")));
    }

    /** The key of its description, if that is a Plugin-Description, which a build often copies from the pom. */
    public Optional<String> pf4jDescriptionKey() {
        return descriptor.description == null
                        || Descriptor.FILE.equals(
                                descriptor.description.at().source().file())
                ? Optional.empty()
                : Optional.of(key("description"));
    }

    private String key(String field) {
        return "mod." + id() + "." + field;
    }

    /** Whether it has any compiled class. */
    public boolean hasClasses() {
        return files.any(path -> path.endsWith(".class"));
    }
}
