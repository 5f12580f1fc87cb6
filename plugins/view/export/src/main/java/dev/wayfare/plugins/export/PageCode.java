package dev.wayfare.plugins.export;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.wayfare.api.Mod;
import dev.wayfare.api.Problem;
import dev.wayfare.api.ProblemException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipFile;

/** The engine and the game's jars as JavaScript. It is kept in the home folder, under a digest of all their classes. */
record PageCode(Bundle bundle) {
    private static final String COMPILER = "compiler/";
    private static final int KEPT = 12;

    String get() throws IOException {
        List<Path> engine = new ArrayList<>();
        try (Stream<Path> jars = Files.list(bundle.installation().resolve("lib"))) {
            jars.sorted().forEach(engine::add);
        }
        engine.add(bundle.jar("view-web"));
        Map<Path, String> mods = new TreeMap<>();
        for (Mod mod : bundle.mods()) {
            if (Bundle.isJar(mod) && !classes(Path.of(mod.file())).isEmpty()) {
                mods.put(Path.of(mod.file()).toAbsolutePath(), mod.id());
            }
        }
        Set<String> classes = new TreeSet<>(classes(bundle.jar("export")));
        for (Path jar : Stream.concat(engine.stream(), mods.keySet().stream()).toList()) {
            classes.addAll(classes(jar));
        }

        Path cache = Files.createDirectories(bundle.launch().home().resolve("cache/pages"));
        Path code = cache.resolve(digest(String.join("\n", classes)) + ".js");
        if (!Files.exists(code)) {
            Path work = Files.createTempDirectory(cache, "work");
            try {
                compile(work, engine, mods);
                Files.move(work.resolve("engine.js"), code, StandardCopyOption.ATOMIC_MOVE);
            } finally {
                try (Stream<Path> files = Files.walk(work)) {
                    for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                        Files.delete(file);
                    }
                }
            }
        }
        Files.setLastModifiedTime(code, FileTime.from(Instant.now()));
        prune(cache);
        return Files.readString(code);
    }

    /** Each with its checksum. So a jar whose content alone has changed is not compiled again. */
    private static List<String> classes(Path jar) throws IOException {
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            return zip.stream()
                    .filter(entry -> entry.getName().endsWith(".class")
                            || entry.getName().startsWith(COMPILER))
                    .map(entry -> entry.getName() + " " + entry.getSize() + " " + entry.getCrc())
                    .toList();
        }
    }

    static String digest(String text) {
        return UUID.nameUUIDFromBytes(text.getBytes(UTF_8))
                .toString()
                .replace("-", "")
                .substring(0, 16);
    }

    private static void prune(Path cache) {
        Stream.of(requireNonNull(cache.toFile().listFiles(File::isFile)))
                .sorted(Comparator.comparing(File::lastModified).reversed())
                .skip(KEPT)
                .forEach(File::deleteOnExit);
    }

    /** In a process of its own, since TeaVM needs much memory, and libraries that no plugin should see. */
    private void compile(Path work, List<Path> engine, Map<Path, String> mods) throws IOException {
        System.err.println("Compiling the engine and " + mods.size()
                + " jars. That takes a minute or two, once for each set of jars.");
        List<Path> path = new ArrayList<>(List.of(work));
        for (Map.Entry<String, byte[]> file : Bundle.files(bundle.jar("export")).entrySet()) {
            if (file.getKey().startsWith(COMPILER)) {
                path.add(Files.write(work.resolve(file.getKey().substring(COMPILER.length())), file.getValue()));
            }
        }
        path.addAll(engine);
        path.addAll(mods.keySet());
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx3g",
                "-Xss16m",
                "-XX:+UseParallelGC",
                "-XX:TieredStopAtLevel=1",
                "-Dwayfare.readable=" + Boolean.getBoolean("wayfare.readable"),
                "-cp",
                path.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator)),
                "dev.wayfare.browser.build.Compiler",
                work.toString()));
        mods.keySet().forEach(jar -> command.add(jar.toString()));
        Path output = work.resolve("output.txt");
        Process compiler = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(output.toFile())
                .start();
        Runtime.getRuntime().addShutdownHook(new Thread(compiler::destroy));
        if (compiler.onExit().join().exitValue() != 0) {
            throw new IllegalStateException(
                    "the compiler failed", new IOException(new String(Files.readAllBytes(output), UTF_8)));
        }
        List<Problem> problems = Files.readAllLines(work.resolve("problems.txt")).stream()
                .map(line -> line.split("\t", 2))
                .map(parts -> Problem.error(mods.get(Path.of(parts[0])), null, parts[1]))
                .toList();
        if (!problems.isEmpty()) {
            throw new ProblemException(problems);
        }
    }
}
