package dev.wayfare.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonDeserializer;
import com.google.gson.JsonPrimitive;
import com.google.gson.JsonSerializer;
import dev.wayfare.api.Catalog;
import dev.wayfare.api.Mod;
import dev.wayfare.core.Wayfare;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/**
 * Packs a {@link ClusterJob} and its mods as a zip, which a worker unpacks into its own copy of the installation. Every
 * path in the job is then relative to that, and every name is plain, whatever the worker's locale.
 */
final class Shipment {
    private static final String JOB = "job/job.json";

    private final ZipOutputStream zip;
    private final Map<Path, Path> packed = new HashMap<>();

    private Shipment(ZipOutputStream zip) {
        this.zip = zip;
    }

    static void write(ClusterJob job, Path file) throws IOException {
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file))) {
            Shipment shipment = new Shipment(zip);
            Path home = shipment.home(job.sides().get(0).home());
            List<Sources> sides = new ArrayList<>();
            for (Sources side : job.sides()) {
                sides.add(new Sources(
                        shipment.folder(side.plugins()),
                        shipment.folders(side.shipped()),
                        home,
                        shipment.folders(side.folders()),
                        side.without(),
                        side.fields()));
            }
            zip.putNextEntry(new ZipEntry(JOB));
            zip.write(json().toJson(new ClusterJob(job.setting(), sides, job.options(), job.bot()))
                    .getBytes(UTF_8));
        }
    }

    static ClusterJob read() throws IOException {
        return json().fromJson(Files.readString(Task.installation().resolve(JOB)), ClusterJob.class);
    }

    private static Gson json() {
        return new GsonBuilder()
                .registerTypeHierarchyAdapter(
                        Path.class, (JsonSerializer<Path>) (path, type, context) -> new JsonPrimitive(name(path)))
                .registerTypeAdapter(Path.class, (JsonDeserializer<Path>)
                        (name, type, context) -> Task.installation().resolve(name.getAsString()))
                .create();
    }

    private static String name(Path path) {
        return path.toString().replace(File.separatorChar, '/');
    }

    /** Of a home folder, only the mods and the choice of them travel. */
    private Path home(Path home) throws IOException {
        Path there = Path.of("job", "home");
        if (Files.isDirectory(home.resolve("mods"))) {
            mods(home.resolve("mods"), there.resolve("mods"));
        }
        if (Files.exists(home.resolve("mods.json"))) {
            add(zip, home.resolve("mods.json"), name(there.resolve("mods.json")));
        }
        return there;
    }

    private List<Path> folders(List<Path> folders) throws IOException {
        List<Path> there = new ArrayList<>();
        for (Path folder : folders) {
            there.add(folder(folder));
        }
        return there;
    }

    private Path folder(Path folder) throws IOException {
        if (folder.startsWith(Task.installation())) {
            return Task.installation().relativize(folder);
        }
        Path there = packed.get(folder);
        if (there == null) {
            there = Path.of("job", "mods-" + packed.size());
            packed.put(folder, there);
            mods(folder, there);
        }
        return there;
    }

    /** Packs the mods at a path, and nothing else that lies there. Their names keep their order. */
    private void mods(Path folder, Path there) throws IOException {
        zip.putNextEntry(new ZipEntry(name(there) + "/"));
        List<String> files;
        try (Catalog found = Wayfare.builder().mods(folder).catalog()) {
            files = found.mods().stream().map(Mod::file).distinct().sorted().toList();
        }
        for (int i = 0; i < files.size(); i++) {
            Path mod = Path.of(files.get(i));
            String name = String.format(Locale.ROOT, "%s/%06d", name(there), i);
            if (Files.isDirectory(mod)) {
                zip.putNextEntry(new ZipEntry(name + ".zip"));
                zipped(mod.toRealPath());
            } else if (Files.isRegularFile(mod)) {
                add(zip, mod, name + (files.get(i).matches("(?is).*\\.jar") ? ".jar" : ".zip"));
            }
        }
    }

    /** Like the engine, it passes over hidden files and links that lead out of the mod. */
    private void zipped(Path mod) throws IOException {
        ZipOutputStream inner = new ZipOutputStream(zip);
        try (Stream<Path> files = Files.walk(mod)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                String name = mod.toUri().relativize(file.toUri()).getPath();
                if (!("/" + name).contains("/.") && file.toRealPath().startsWith(mod)) {
                    add(inner, file, name);
                }
            }
        }
        inner.finish();
    }

    private static void add(ZipOutputStream zip, Path file, String name) throws IOException {
        zip.putNextEntry(new ZipEntry(name));
        Files.copy(file, zip);
    }
}
