package dev.wayfare.browser;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.wayfare.api.GamePlugin;
import dev.wayfare.core.mods.Found;
import dev.wayfare.core.mods.ModClasses;
import dev.wayfare.core.mods.ModFiles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;

/** The code of the mods, all of which is compiled into the page. A mod's own lists still say which extensions are its. */
public final class CompiledClasses implements ModClasses {
    /** {@code plugins} are the mods that it asks for, each behind a space. */
    record Known(int number, Class<?> type, int ordinal, String plugins, boolean updates) {}

    private final Map<String, List<Known>> known = new HashMap<>();
    private final Set<String> waiting = new HashSet<>();

    static Known known(int number, Class<?> type, int ordinal, String plugins, boolean updates) {
        return new Known(number, type, ordinal, plugins, updates);
    }

    private List<Known> extensions(Found mod) {
        List<Known> found = known.get(mod.id());
        if (found == null) {
            List<Known> all = mod.code() == Found.Code.NONE
                    ? List.of()
                    : listed(mod).stream()
                            .map(Compiled::extension)
                            .filter(Objects::nonNull)
                            .toList();
            found = all.stream()
                    .filter(each ->
                            Arrays.stream(each.plugins().split(" ", -1)).skip(1).allMatch(known::containsKey))
                    .sorted(Comparator.comparingInt(Known::ordinal))
                    .toList();
            if (found.size() < all.size()) {
                waiting.add(mod.id());
            }
            known.put(mod.id(), found);
        }
        return found;
    }

    private static Set<String> listed(Found mod) {
        Set<String> names = new TreeSet<>();
        try {
            for (Map.Entry<String, ModFiles.File> file :
                    mod.files().under("META-INF").entrySet()) {
                if (file.getKey().matches("META-INF/(extensions\\.idx|services/.*)")) {
                    new String(file.getValue().read(Integer.MAX_VALUE), UTF_8)
                            .lines()
                            .forEach(line ->
                                    names.add(line.replaceAll("#.*|\uFEFF", "").strip()));
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return names;
    }

    @Override
    public List<Class<?>> classes(Found mod) {
        return extensions(mod).stream().<Class<?>>map(Known::type).toList();
    }

    @Override
    public boolean waits(Found mod) {
        return waiting.contains(mod.id());
    }

    @Override
    public <T> List<T> create(Found mod, Class<T> point) {
        return extensions(mod).stream()
                .filter(each -> point.isAssignableFrom(each.type()))
                .map(each -> point.cast(Compiled.create(each.number())))
                .toList();
    }

    @Override
    public boolean updates(GamePlugin plugin) {
        return requireNonNull(Compiled.extension(plugin.getClass().getName())).updates();
    }

    @Override
    public void close() {}
}
