package dev.wayfare.cli;

import dev.wayfare.core.Wayfare;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Where a command's mods come from, and what it leaves out or sets.
 *
 * @param shipped the folders that are read before the home's mods
 * @param folders those that are read after them
 */
record Sources(
        Path plugins,
        List<Path> shipped,
        Path home,
        List<Path> folders,
        List<String> without,
        Map<String, String> fields) {
    Wayfare.Builder builder() {
        Wayfare.Builder builder = Wayfare.builder().plugins(plugins);
        shipped.forEach(builder::mods);
        builder.home(home);
        folders.forEach(builder::mods);
        without.forEach(builder::without);
        fields.forEach(builder::set);
        return builder;
    }

    Sources with(Path folder) {
        return new Sources(
                plugins,
                shipped,
                home,
                Stream.concat(folders.stream(), Stream.of(folder)).toList(),
                without,
                fields);
    }

    Sources without(List<String> ids) {
        return new Sources(
                plugins,
                shipped,
                home,
                folders,
                Stream.concat(without.stream(), ids.stream()).toList(),
                fields);
    }

    Sources setting(Map<String, String> set) {
        return new Sources(plugins, shipped, home, folders, without, set);
    }
}
