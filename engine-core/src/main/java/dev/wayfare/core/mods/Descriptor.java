package dev.wayfare.core.mods;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.wayfare.api.Problem;
import dev.wayfare.core.json.Cause;
import dev.wayfare.core.json.JsonReader;
import dev.wayfare.core.json.Mistake;
import dev.wayfare.core.json.Node;
import dev.wayfare.core.json.Source;
import dev.wayfare.core.json.Spelling;
import dev.wayfare.core.json.Spot;
import dev.wayfare.core.text.Glossary;
import dev.wayfare.core.text.Message;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.pf4j.PluginDependency;

/** What a mod says of itself, in its {@code mod.json} or its jar's manifest. */
public final class Descriptor {
    /** A mod that is required, or optional, and where that is written. */
    public record Need(String range, Spot spot) {}

    /** An id that a mod has changed, so that saves can follow. */
    public record Rename(String kind, String from, String to) {}

    static final String FILE = "mod.json";
    static final String MANIFEST = "META-INF/MANIFEST.MF";
    static final String PROPERTIES = "plugin.properties";

    private static final int MOST_PLAYERS = 4;
    private static final Pattern ID = Pattern.compile("[\\p{L}\\p{N}][\\p{L}\\p{M}\\p{N}._-]{0,99}");
    /** Those of a {@code mod.json}. */
    public static final List<String> FIELDS = List.of(("$schema id version name description author license homepage "
                    + "image language setting plugins ticksPerSecond requires optional conflicts replaces renames "
                    + "bot goal rank players auto standsFor")
            .split(" "));

    public final String id;
    public final Spot spot;
    public final NavigableMap<String, Need> requires = new TreeMap<>();
    public final NavigableMap<String, Need> optional = new TreeMap<>();
    public final Set<String> conflicts = new TreeSet<>();
    public final Set<String> replaces = new TreeSet<>();
    public final Set<String> standsFor = new TreeSet<>();
    public final List<Rename> renames = new ArrayList<>();
    public final List<Mistake> mistakes = new ArrayList<>();
    public final List<Problem> warnings = new ArrayList<>();
    public @Nullable String version;
    public @Nullable Node name;
    public @Nullable Node description;
    public @Nullable Node goal;
    public double rank;
    public int players = MOST_PLAYERS;
    public boolean auto;
    public @Nullable String image;
    public @Nullable String bot;
    public String language = "en";
    public boolean setting;
    public @Nullable Map<String, Spot> plugins;
    public @Nullable Double ticksPerSecond;

    public @Nullable String pluginClass;

    Descriptor(String id, Spot spot) {
        this.id = id;
        this.spot = spot;
    }

    /** The descriptor of something that could not be read as a mod. */
    static Descriptor unreadable(String id, Mistake mistake) {
        Source source = mistake.spot().source();
        Spot spot = new Spot(
                new Source(id, source.file(), source.text()),
                mistake.spot().offset(),
                mistake.spot().width());
        Descriptor descriptor = new Descriptor(id, spot);
        descriptor.mistakes.add(spot.mistake(mistake.message()));
        return descriptor;
    }

    /** Reads a {@code mod.json}. Throws a {@link Mistake} only if it has no usable id. */
    public static Descriptor ofJson(byte[] json) {
        Node anonymous = JsonReader.read(null, FILE, json);
        Node id = anonymous.field("id");
        if (id == null) {
            throw anonymous.at().mistake("mod.json needs an \"id\", such as \"my-mod\"");
        }
        Node root = JsonReader.read(checkId(id.string(), id.at()), FILE, json);
        Descriptor descriptor =
                new Descriptor(id.string(), requireNonNull(root.field("id")).at());
        descriptor.read(root);
        if (root.field("version") == null) {
            descriptor.mistakes.add(root.at().mistake("mod.json needs a \"version\", such as \"1.0.0\""));
        }
        return descriptor;
    }

    /** Reads PF4J's fields, which must have an id, from a file. {@code manifest} gives one by its name in a manifest. */
    static Descriptor ofPf4j(String file, Function<String, @Nullable String> manifest) {
        String id = requireNonNull(manifest.apply("Plugin-Id")).strip();
        Spot spot = new Spot(new Source(id, file, ""), -1, 0);
        Descriptor descriptor = new Descriptor(checkId(id, spot), spot);
        descriptor.attempt(() -> descriptor.read(manifest));
        return descriptor;
    }

    public static boolean isId(String id) {
        return ID.matcher(id).matches();
    }

    static String checkId(String id, Spot spot) {
        if (!isId(id)) {
            throw spot.mistake(Spelling.quote(id) + " cannot be a mod's id. Use letters, digits, dots and hyphens");
        }
        return id;
    }

    private void read(Function<String, @Nullable String> manifest) {
        String typed = manifest.apply("Plugin-Version");
        if (typed == null) {
            throw spot.mistake((PROPERTIES.equals(spot.source().file())
                            ? "it needs a plugin.version"
                            : "the manifest needs a Plugin-Version")
                    + ", such as 1.0.0");
        }
        version = Versions.version(typed, spot);
        pluginClass = Optional.ofNullable(manifest.apply("Plugin-Class"))
                .map(String::strip)
                .filter(given -> !given.isEmpty())
                .orElse(null);
        String about =
                requireNonNullElse(manifest.apply("Plugin-Description"), "").strip();
        description =
                about.isEmpty() ? null : new Node(about.replace("'", "''").replaceAll("[{}]+", "'$0'"), spot, spot);
        for (String listed : items(manifest.apply("Plugin-Dependencies"))) {
            PluginDependency dependency = new PluginDependency(listed.strip());
            Need need = new Need(Versions.range(dependency.getPluginVersionSupport(), spot), spot);
            (dependency.isOptional() ? optional : requires).put(dependency.getPluginId(), need);
        }
        items(manifest.apply("Plugin-Stands-For")).forEach(earlier -> standsFor.add(Versions.version(earlier, spot)));
        String engine =
                requireNonNullElse(manifest.apply("Plugin-Requires"), "").strip();
        // To PF4J, a bare version here means that version or any later one.
        String range = engine.matches("\\d+(\\.\\d+){0,2}") ? ">=" + engine : engine;
        Versions.range(range, spot);
        if (Versions.RELEASES.stream().noneMatch(release -> Versions.fits(release, range))) {
            throw spot.mistake("its Plugin-Requires asks for Wayfare " + range + ", and this is " + Versions.ENGINE
                    + ". Get a version of it that was made for this one");
        }
    }

    /** Those of a manifest's field that is a list with commas. */
    private static List<String> items(@Nullable String field) {
        return Arrays.stream(requireNonNullElse(field, "").split(",", -1))
                .filter(item -> !item.isBlank())
                .toList();
    }

    /** Adds the fields of a {@code mod.json}. */
    void read(Node root) {
        root.fields().forEach((field, node) -> attempt(() -> read(field, node)));
    }

    private void read(String field, Node node) {
        switch (field) {
            case "id" -> {
                if (!node.string().equals(id)) {
                    throw node.expected("the manifest's Plugin-Id, " + Spelling.quote(id));
                }
            }
            case "version" -> version = Versions.version(node.string(), node.at());
            case "name" -> name = words(node);
            case "description" -> description = words(node);
            case "goal" -> goal = words(node);
            case "auto" -> auto = node.flag();
            case "players" -> {
                if (node.number() != Math.rint(node.number()) || node.number() < 1 || node.number() > MOST_PLAYERS) {
                    throw node.expected("a whole number from 1 to " + MOST_PLAYERS);
                }
                players = (int) node.number();
            }
            case "rank" -> rank = node.number();
            case "image" -> image = node.string();
            case "bot" -> bot = node.string();
            case "language" -> {
                language = node.string();
                if (!Glossary.isCode(language)) {
                    warnings.add(
                            node.at()
                                    .warning(
                                            "this is no language's code, so its plurals and numbers will be wrong. Write one like ru or pt-BR"));
                }
            }
            case "setting" -> setting = node.flag();
            case "plugins" -> {
                Map<String, Spot> listed = new LinkedHashMap<>();
                node.items().forEach(item -> listed.putIfAbsent(item.string(), item.at()));
                plugins = listed;
            }
            case "ticksPerSecond" -> {
                if (node.number() <= 0 || node.number() > 1000) {
                    throw node.expected("a number above 0, up to 1000");
                }
                ticksPerSecond = node.number();
            }
            case "requires" -> readNeeds(node, requires);
            case "optional" -> readNeeds(node, optional);
            case "conflicts" -> node.items().forEach(item -> conflicts.add(item.string()));
            case "standsFor" -> node.items().forEach(item -> standsFor.add(Versions.version(item.string(), item.at())));
            case "replaces" -> node.items().forEach(item -> replaces.add(item.string()));
            case "renames" ->
                node.fields()
                        .forEach((kind, ids) ->
                                ids.fields().forEach((from, to) -> renames.add(new Rename(kind, from, to.string()))));
            default -> {
                if (!FIELDS.contains(field)) {
                    throw Mistake.unknown(node.key(), Cause.Kind.INVALID, "field", field, FIELDS);
                }
            }
        }
    }

    private Node words(Node node) {
        new Message(node, language).placeholders().stream().findAny().ifPresent(placeholder -> {
            throw node.at().mistake("this text cannot have a placeholder. Write '{' for a plain brace");
        });
        return node;
    }

    private static void readNeeds(Node node, Map<String, Need> into) {
        if (!node.isObject()) {
            throw node.expected("ids with their versions, such as { \"other-mod\": \"*\" }");
        }
        node.fields()
                .forEach((id, range) ->
                        into.put(id, new Need(Versions.range(range.string(), range.at()), range.key())));
    }

    private void attempt(Runnable reading) {
        try {
            reading.run();
        } catch (Mistake mistake) {
            mistakes.add(mistake);
        }
    }
}
