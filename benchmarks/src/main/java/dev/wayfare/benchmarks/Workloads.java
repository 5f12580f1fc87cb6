package dev.wayfare.benchmarks;

import dev.wayfare.api.Engine;
import dev.wayfare.api.ProblemException;
import dev.wayfare.core.Wayfare;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;

/** The engines that are timed: the distribution's own jars, with the life or with mods that are written here. */
final class Workloads {
    static final Path DISTRIBUTION = Path.of("example-game/target/wayfare");
    static final Path LIFE = Path.of("benchmarks/life");

    static final Path WRITTEN = Path.of("benchmarks/target/workloads");
    private static final List<String> STATS = List.of("stones", "mood", "health", "fame", "tier");

    private Workloads() {}

    static Wayfare.Builder builder(String setting) {
        return Wayfare.builder()
                .plugins(DISTRIBUTION.resolve("plugins"))
                .mods(DISTRIBUTION.resolve("mods"))
                .mods(LIFE.resolve("mod"))
                .setting(setting);
    }

    static Engine build(Wayfare.Builder builder) {
        Engine engine = builder.build();
        if (!engine.problems().isEmpty()) {
            throw new ProblemException(engine.problems());
        }
        return engine;
    }

    /** The life, with so many storylets in place of its own. Mixed ones have clauses and weights that no index can serve. */
    static Wayfare.Builder pool(int size, boolean mixed) throws IOException {
        SplittableRandom random = new SplittableRandom(size);
        Supplier<String> stat = () -> STATS.get(random.nextInt(STATS.size()));
        // The first fifty take the places of the life's own.
        IntFunction<String> choice = i -> "{'text': 'Choice', 'do': %s}"
                .formatted(i < 50 ? "{'$replace': %s}" : "%s")
                .formatted("['%s += %d', '%s += %d']")
                .formatted(stat.get(), random.nextInt(-3, 6), stat.get(), random.nextInt(-3, 6));
        String storylets = entries(size, i -> {
            String second = !mixed || i % 2 == 0
                    ? stat.get() + " >= " + random.nextInt(40)
                    : "(%s + %s > %d || f0)".formatted(stat.get(), stat.get(), random.nextInt(80));
            String weight =
                    !mixed ? "1" : i % 4 == 0 ? "'1 + abs(%s) / 50'".formatted(stat.get()) : "" + random.nextInt(1, 6);
            String when = i == 0
                    ? "true"
                    : "age >= %d && %s && !f%d".formatted(random.nextInt(60), second, random.nextInt(8));
            return "'e%d': {'when': '%s', 'weight': %s, 'text': 'Event %d happens.', 'choices': {'a': %s, 'b': %s}}"
                    .formatted(i, when, weight, i, choice.apply(i), choice.apply(i));
        });
        return builder("bench-life").mods(mod("pool-" + size + "-" + mixed, "storylets", storylets));
    }

    /** An add-on for the life whose storylets are shaped as a real game's: spans of age, what has been seen, and weights by age. */
    static Path shaped(int size) throws IOException {
        SplittableRandom random = new SplittableRandom(size);
        Supplier<String> seen = () -> "seen(`s%d`)".formatted(random.nextInt(size));
        String storylets = entries(size, i -> {
            int from = random.nextInt(100);
            String span = "(age >= %d && age <= %d)".formatted(from, from + random.nextInt(12));
            String needs = switch (i % 4) {
                case 0 -> "(%s || %s || %s)".formatted(seen.get(), seen.get(), seen.get());
                case 1 -> "(%s > %d)".formatted(STATS.get(random.nextInt(STATS.size())), random.nextInt(40));
                case 2 -> "!f" + random.nextInt(8);
                default -> "!%s".formatted(seen.get());
            };
            String weight = i % 5 == 0 ? "'(age < %d) * 3 + (age >= %<d) * 10'".formatted(from + 3) : "1";
            return "'s%d': {'when': '(%s || age == %d) && %s && !(%s || %s)', 'weight': %s, 'text': 'Event %d happens.', 'do': 'mood += 1'}"
                    .formatted(i, span, random.nextInt(100), needs, seen.get(), seen.get(), weight, i);
        });
        return mod("shaped", "storylets", storylets);
    }

    /** The life, with a collection that none of its formulas reads. */
    static Wayfare.Builder people(int count) throws IOException {
        String id = "people-" + count;
        mod(
                id,
                "collections",
                "{'people': {'fields': {'name': 'text', 'skill': 'number'}, 'stats': {'hp': {'start': 5}, 'nick': {'start': ''}}, 'values': {'fit': 'it.hp > it.skill'}}}");
        return builder("bench-life")
                .mods(mod(
                        id,
                        "people",
                        entries(count, i -> "'p%d': {'name': 'Person %d', 'skill': %d}".formatted(i, i, i % 10))));
    }

    static Wayfare.Builder unusedStats(int count) throws IOException {
        return builder("bench-life").mods(mod("unused", "stats", entries(count, i -> "'unused_" + i + "': {}")));
    }

    static Wayfare.Builder idlePlugins(int count) throws IOException {
        Path folder = Files.createDirectories(WRITTEN.resolve("idle"));
        String file = Idle.class.getName().replace('.', '/') + ".class";
        for (int i = 0; i < count; i++) {
            Manifest manifest = new Manifest();
            Map.of("Manifest-Version", "1.0", "Plugin-Id", "idle-" + i, "Plugin-Version", "1.0.0")
                    .forEach(manifest.getMainAttributes()::putValue);
            try (JarOutputStream jar =
                    new JarOutputStream(Files.newOutputStream(folder.resolve(i + ".jar")), manifest)) {
                jar.putNextEntry(new ZipEntry(file));
                Files.copy(Path.of("benchmarks/target/classes", file), jar);
                jar.putNextEntry(new ZipEntry("META-INF/extensions.idx"));
                jar.write(Idle.class.getName().getBytes(StandardCharsets.UTF_8));
            }
        }
        return builder("bench-life").mods(folder);
    }

    private static String entries(int count, IntFunction<String> entry) {
        return IntStream.range(0, count).mapToObj(entry).collect(Collectors.joining(",\n", "{", "}"));
    }

    private static Path mod(String id, String kind, String json) throws IOException {
        Path folder = WRITTEN.resolve(id);
        Files.createDirectories(folder.resolve("content"));
        Files.writeString(
                folder.resolve("mod.json"),
                "{'id': '%s', 'version': '1', 'requires': {'bench-life': '*'}}"
                        .formatted(id)
                        .replace('\'', '"'));
        Files.writeString(
                folder.resolve("content/" + kind + ".json"),
                json.replace('\'', '"').replace('`', '\''));
        return folder;
    }
}
