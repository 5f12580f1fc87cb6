package dev.wayfare.core.mods;

import dev.wayfare.api.Problem;
import dev.wayfare.api.ProblemException;
import dev.wayfare.core.json.JsonReader;
import dev.wayfare.core.json.Mistake;
import dev.wayfare.core.json.Source;
import dev.wayfare.core.json.Spot;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.URL;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.jar.Manifest;

/** Looks through folders and the class path for mods. Archives are read in place, and stay open until it closes. */
public final class Finder implements AutoCloseable {
    private static final int DESCRIPTOR_BYTES = 1 << 20;
    private static final int WRAPPERS = 2;

    private final List<Found> found = new ArrayList<>();
    private final List<FileSystem> archives = new ArrayList<>();
    private final Set<Path> seen = new HashSet<>();

    /** What has been found, in the order of the folders given. */
    public List<Found> found() {
        return found;
    }

    /** Adds the mods in a folder. The path may also be one mod itself. */
    public void folder(Path folder, boolean addOns) {
        if (Files.isRegularFile(folder) && isArchive(folder)) {
            add(folder, addOns, Found.Code.JAR);
            return;
        }
        if (!Files.isDirectory(folder)) {
            String what =
                    Files.exists(folder) ? "this is not a folder, a jar or a zip" : "there is no such folder or file";
            throw new ProblemException(Problem.error(null, folder.toString(), what));
        }
        try {
            for (Path path : hasDescriptor(folder) ? List.of(folder) : PathFiles.children(folder)) {
                add(path, addOns, Found.Code.JAR);
            }
        } catch (IOException e) {
            throw new ProblemException(
                    Problem.error(null, folder.toString(), "cannot read this folder: " + Failures.of(e)));
        }
    }

    /** Adds the plugins and settings that a class loader can see. They play only when named. */
    public void classPath(ClassLoader loader) {
        try {
            for (String marker : List.of(Descriptor.MANIFEST, Descriptor.FILE)) {
                for (URL url : Collections.list(loader.getResources(marker))) {
                    String address = url.toString().replaceFirst("^jar:", "").replaceFirst("!?/" + marker + "$", "");
                    if (address.startsWith("file:") && (marker.equals(Descriptor.FILE) || isPlugin(url))) {
                        add(Path.of(URI.create(address)), false, Found.Code.CLASS_PATH);
                    }
                }
            }
        } catch (IOException e) {
            throw new ProblemException(Problem.error(null, null, "cannot read the class path: " + Failures.of(e)));
        }
    }

    private static boolean isArchive(Path file) {
        return file.toString().matches("(?is).*\\.(jar|zip)");
    }

    private static boolean isPlugin(URL manifest) throws IOException {
        try (InputStream in = manifest.openStream()) {
            return new Manifest(in).getMainAttributes().getValue("Plugin-Id") != null;
        }
    }

    private void add(Path path, boolean addOn, Found.Code code) {
        String name = String.valueOf(path.toAbsolutePath().normalize().getFileName());
        String lower = name.toLowerCase(Locale.ROOT);
        boolean folder = Files.isDirectory(path);
        if (!folder && !isArchive(path)) {
            return;
        }
        String stem = folder ? name : name.substring(0, name.length() - ".jar".length());
        Spot whole = new Spot(new Source(null, path.toString(), ""), -1, 0);
        try {
            if (seen.add(path.toRealPath())) {
                Path root = folder ? path : open(path);
                boolean runs = code == Found.Code.CLASS_PATH || (!folder && lower.endsWith(".jar"));
                read(path, root, addOn, runs ? code : Found.Code.NONE, whole);
            }
        } catch (Mistake mistake) {
            found.add(new Found(
                    Descriptor.unreadable(stem, mistake),
                    path.toString(),
                    ModFiles.NONE,
                    addOn,
                    Found.Code.NONE,
                    List.of()));
        } catch (IOException | RuntimeException e) {
            String message = folder
                    ? "cannot read this folder: " + Failures.of(e)
                    : "this archive is empty, damaged or cut short (" + Failures.of(e)
                            + "). Download or build it again";
            Descriptor descriptor = Descriptor.unreadable(stem, whole.mistake(message));
            found.add(new Found(descriptor, path.toString(), ModFiles.NONE, addOn, Found.Code.NONE, List.of()));
        }
    }

    private void read(Path path, Path root, boolean addOn, Found.Code code, Spot whole) throws IOException {
        Path manifestFile = root.resolve(Descriptor.MANIFEST);
        if (code != Found.Code.NONE && Files.exists(manifestFile)) {
            java.util.jar.Attributes manifest =
                    new Manifest(new ByteArrayInputStream(bytes(manifestFile, root, whole))).getMainAttributes();
            if (manifest.getValue("Plugin-Id") != null) {
                Descriptor descriptor = Descriptor.ofManifest(manifest);
                Optional<Path> more = descriptorIn(root);
                if (more.isPresent()) {
                    descriptor.read(JsonReader.read(descriptor.id, Descriptor.FILE, bytes(more.get(), root, whole)));
                }
                found.add(new Found(descriptor, path.toString(), new PathFiles(root), addOn, code, List.of()));
                return;
            }
        }
        Path inner = unwrap(root);
        Optional<Path> json = descriptorIn(inner);
        if (json.isPresent()) {
            Descriptor descriptor = Descriptor.ofJson(bytes(json.get(), root, whole));
            found.add(new Found(descriptor, path.toString(), new PathFiles(inner), addOn, Found.Code.NONE, List.of()));
        } else if (code != Found.Code.NONE) {
            throw whole.mistake(
                    "this jar is not a plugin: its manifest has no Plugin-Id. Add one, or take the jar away");
        } else if (!Files.isDirectory(path) || Files.isDirectory(inner.resolve("content"))) {
            throw whole.mistake("there is no mod.json in this. Add one with an \"id\" and a \"version\"");
        }
    }

    /** Steps into a folder that holds nothing but one other folder, as unpacking an archive often leaves. */
    private static Path unwrap(Path root) throws IOException {
        Path inner = root;
        for (int i = 0; i < WRAPPERS && !hasDescriptor(inner); i++) {
            List<Path> folders = PathFiles.children(inner).stream()
                    .filter(child -> Files.isDirectory(child, LinkOption.NOFOLLOW_LINKS))
                    .toList();
            if (folders.size() != 1 || folders.get(0).endsWith("content") || inner.endsWith("examples")) {
                break;
            }
            inner = folders.get(0);
        }
        return inner;
    }

    private Path open(Path archive) throws IOException {
        FileSystem files = FileSystems.newFileSystem(archive);
        archives.add(files);
        if (PathFiles.children(files.getPath("/")).stream()
                .anyMatch(child -> child.toString().contains("\\"))) {
            throw new Spot(new Source(null, archive.toString(), ""), -1, 0)
                    .mistake(
                            "the paths in this archive have backslashes, as older Windows tools write them. Unpack it, or zip it with another tool");
        }
        return files.getPath("/");
    }

    private static byte[] bytes(Path file, Path root, Spot whole) throws IOException {
        return Payload.bytes(new PathFiles(root).at(file), String.valueOf(file.getFileName()), DESCRIPTOR_BYTES, whole);
    }

    private static boolean hasDescriptor(Path folder) throws IOException {
        return descriptorIn(folder).isPresent();
    }

    private static Optional<Path> descriptorIn(Path folder) throws IOException {
        return PathFiles.child(folder, Descriptor.FILE);
    }

    @Override
    public void close() {
        try {
            for (FileSystem archive : archives) {
                archive.close();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
