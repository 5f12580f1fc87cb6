package dev.wayfare.browser.standins;

import dev.wayfare.api.internal.RecordShape;
import dev.wayfare.browser.CompiledClasses;
import dev.wayfare.browser.CompiledShape;
import dev.wayfare.browser.ConsoleLogger;
import dev.wayfare.browser.IntlFormatter;
import dev.wayfare.browser.Shipped;
import dev.wayfare.core.content.Platform;
import dev.wayfare.core.json.JsonReader;
import dev.wayfare.core.json.Node;
import dev.wayfare.core.mods.Finder;
import dev.wayfare.core.mods.Found;
import dev.wayfare.core.mods.ListedFiles;
import dev.wayfare.core.mods.ModFiles;
import dev.wayfare.core.store.FolderStore;
import dev.wayfare.core.store.ModFolder;
import dev.wayfare.core.world.ModCalls;
import dev.wayfare.lab.content.LabContent;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.zip.ZipFile;
import org.slf4j.Logger;

/** What is behind the engine's seams in a browser. */
public final class Seams {
    private static final Logger LOG = new ConsoleLogger();

    private Seams() {}

    @For("dev.wayfare.api.internal.RecordShape")
    public static RecordShape of(Class<?> record) {
        return CompiledShape.of(record);
    }

    @For("dev.wayfare.core.Wayfare$Builder")
    public static Platform platform(ClassLoader loader, ModCalls calls) {
        return new Platform(
                (installed, noted) -> new CompiledClasses(), new IntlFormatter(), List.of(new LabContent()), calls);
    }

    @For("dev.wayfare.core.mods.Finder")
    public static void classPath(@For.Self Finder finder, ClassLoader loader) {}

    @For("dev.wayfare.core.mods.Finder")
    public static ModFiles open(@For.Self Finder finder, Path archive) throws IOException {
        Optional<ModFiles> shipped = Shipped.files(archive.toString());
        return shipped.isPresent() ? shipped.get() : ListedFiles.of(new ZipFile(archive.toString()));
    }

    @For("dev.wayfare.core.json.JsonReader")
    public static Node resource(String name) {
        return JsonReader.read(null, "/dev/wayfare/core/" + name, Shipped.read("/engine/core", name));
    }

    @For("dev.wayfare.core.save.AtomicFile")
    public static void write(Path file, byte[] bytes) {
        try {
            Files.write(file, bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Only a zip comes here, and nothing is kept of the one that it replaces. */
    @For("dev.wayfare.core.store.ModFolder")
    public static void install(@For.Self ModFolder folder, Path from, String id, List<Found> replaced)
            throws IOException {
        replaced.forEach(folder::remove);
        Files.write(folder.mods().resolve(id + ".zip"), Files.readAllBytes(from));
    }

    @For("dev.wayfare.core.store.ModFolder")
    public static void remove(@For.Self ModFolder folder, Found mod) throws IOException {
        Files.delete(Path.of(mod.file()));
    }

    @For("dev.wayfare.core.store.FolderStore")
    public static <T> T locked(@For.Self FolderStore store, Supplier<T> work) {
        return work.get();
    }

    @For("org.slf4j.LoggerFactory")
    public static Logger getLogger(Class<?> owner) {
        return LOG;
    }

    @For("org.slf4j.LoggerFactory")
    public static Logger getLogger(String name) {
        return LOG;
    }
}
