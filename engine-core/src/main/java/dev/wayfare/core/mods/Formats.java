package dev.wayfare.core.mods;

import dev.wayfare.api.Format;
import dev.wayfare.api.Problem;
import dev.wayfare.core.json.JsonReader;
import dev.wayfare.core.json.Node;
import dev.wayfare.core.json.Source;
import dev.wayfare.core.json.Spelling;
import dev.wayfare.core.world.Faults;
import dev.wayfare.core.world.ModCalls;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Gives each mod's payload with what the {@link Format}s of some plugins make of its other files. */
public final class Formats implements Function<Found, Payload> {
    /** A format, and the plugin that it came from. */
    record Supplied(String plugin, Format format, Set<String> endings) {}

    /** The shipped plugin that reads each ending, to name where it is missing. */
    private static final Map<String, Node> SHIPPED =
            JsonReader.resource("formats.json").members();

    private final List<Found> mods;
    private final BiPredicate<String, Found> applies;
    private final ModClasses code;
    private final ModCalls calls;
    private final Function<Found, Payload> json;
    private final Map<String, Payload> read = new LinkedHashMap<>();
    private @Nullable List<Supplied> formats;

    /**
     * For some mods, each after those that it requires.
     *
     * @param applies whether the formats of a plugin read a mod
     */
    public Formats(
            List<Found> mods,
            BiPredicate<String, Found> applies,
            ModClasses code,
            ModCalls calls,
            Function<Found, Payload> json) {
        this.mods = mods;
        this.applies = applies;
        this.code = code;
        this.calls = calls;
        this.json = json;
    }

    /** For the mods that play. A format that an add-on brings leaves alone the mods that were written without it. */
    public static Formats of(
            Installed installed, Selection selection, ModClasses code, ModCalls calls, Function<Found, Payload> json) {
        return new Formats(
                selection.order,
                (plugin, mod) -> !selection.isAddOn(plugin)
                        || installed.closure(mod.id(), true).contains(plugin),
                code,
                calls,
                json);
    }

    /** Throws a {@link Mistake} if a plugin cannot be started. */
    @Override
    public Payload apply(Found mod) {
        if (!read.containsKey(mod.id()) && mods.contains(mod)) {
            for (Found next : mods.subList(read.size(), mods.indexOf(mod) + 1)) {
                read.put(next.id(), complete(next));
            }
        }
        Payload whole = read.get(mod.id());
        return whole != null ? whole : json.apply(mod);
    }

    private Payload complete(Found mod) {
        if (json.apply(mod).others().isEmpty()) {
            return json.apply(mod);
        }
        Payload payload = json.apply(mod).copy();
        List<Supplied> applying = formats().stream()
                .filter(format -> applies.test(format.plugin(), mod))
                .toList();
        new FormatReading(mod, payload, List.copyOf(read.values()), calls).run(applying);
        List<Problem> unread = payload.others().keySet().stream()
                .flatMap(
                        path -> whyUnread(ending(path))
                                .map(why -> Payload.spot(mod, path).warning("this is not read, since " + why))
                                .stream())
                .toList();
        payload.warnings().addAll(0, unread);
        return payload;
    }

    private List<Supplied> formats() {
        if (formats == null) {
            List<Supplied> found = new ArrayList<>();
            for (Found mod : mods) {
                if (code.classes(mod).stream().anyMatch(Format.class::isAssignableFrom)) {
                    code.create(mod, Format.class)
                            .forEach(format -> found.add(0, new Supplied(mod.id(), format, endings(mod, format))));
                }
            }
            formats = found;
        }
        return formats;
    }

    private Set<String> endings(Found plugin, Format format) {
        try {
            return Set.copyOf(calls.into(plugin.id(), format::endings));
        } catch (RuntimeException | LinkageError thrown) {
            throw Source.codeOf(plugin.id()).mistake("its format " + Faults.describe(plugin.id(), thrown));
        }
    }

    private Optional<String> whyUnread(String ending) {
        return formats().stream()
                .filter(format -> format.endings().contains(ending))
                .map(Supplied::plugin)
                .findFirst()
                .or(() -> Optional.ofNullable(SHIPPED.get(ending)).map(Node::string))
                .map(plugin -> "it needs the plugin " + Spelling.quote(plugin)
                        + ". List that in mod.json, under \"plugins\" in a setting, or else under \"requires\"")
                .or(() -> Optional.of("its name does not end in .json").filter(why -> isMisnamedJson(ending)));
    }

    static boolean isMisnamedJson(String ending) {
        return ending.matches("json[c5]|json\\.txt|ya?ml");
    }

    /** What follows the last dot, in lower case. An editor may have added .txt to that. */
    static String ending(String path) {
        String name = path.toLowerCase(Locale.ROOT);
        return name.endsWith(".json.txt") ? "json.txt" : name.substring(name.lastIndexOf('.') + 1);
    }
}
