package dev.wayfare.core.mods;

import dev.wayfare.api.Problem;
import dev.wayfare.api.ProblemException;
import dev.wayfare.core.json.JsonReader;
import dev.wayfare.core.json.Mistake;
import dev.wayfare.core.json.Source;
import dev.wayfare.core.json.Spot;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.URL;
import java.nio.charset.Charset;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.slf4j.LoggerFactory;

/** Looks through folders and the class path for mods. Archives are read in place, and stay open until it closes. */
public final class Finder implements AutoCloseable {
    static final int DESCRIPTOR_BYTES = 1 << 20;
    private static final int WRAPPERS = 2;
    private static final String NO_CODE =
            "this holds classes or jars, but a folder or a zip runs no code. Pack the classes, with their "
                    + "libraries unpacked beside them and the descriptor at the root, into one jar: jar cf NAME.jar -C classes .";

    private final List<Found> found = new ArrayList<>();
    private final Map<Path, Problem> passedOver = new TreeMap<>();
    private final Set<Path> searched = new HashSet<>();
    private final List<Closeable> archives = new ArrayList<>();
    private final Set<Path> seen = new HashSet<>();

    /** What has been found, in the order of the folders given. */
    public List<Found> found() {
        return found;
    }

    /** Warnings of the mods that lie where they are not looked for. */
    public List<Problem> passedOver() {
        passedOver.keySet().removeAll(searched);
        return List.copyOf(passedOver.values());
    }

    /** Adds the mods in a folder. The path may also be one mod itself. */
    public void folder(Path folder, boolean addOns) {
        if (Files.isRegularFile(folder) && isArchive(folder.toString())) {
            add(folder, addOns, Found.Code.JAR);
            return;
        }
        if (!Files.isDirectory(folder)) {
            String what =
                    Files.exists(folder) ? "this is not a folder, a jar or a zip" : "there is no such folder or file";
            throw new ProblemException(Problem.error(null, folder.toString(), what));
        }
        try {
            searched.add(folder.toRealPath());
            for (Path path :
                    descriptorIn(new PathFiles(folder)).isPresent() ? List.of(folder) : PathFiles.children(folder)) {
                add(path, addOns, Found.Code.JAR);
            }
        } catch (IOException e) {
            throw new ProblemException(
                    Problem.error(null, folder.toString(), "cannot read this folder: " + Failures.of(e)));
        }
    }

    /** The one mod at a path. Throws a {@link ProblemException} if there is none. */
    public Found one(Path path) {
        if (Files.exists(path)) {
            add(path, true, Found.Code.JAR);
        }
        if (found.size() != 1) {
            throw new ProblemException(Problem.error(
                    null,
                    path.toString(),
                    Files.exists(path)
                            ? "this is not one mod: a jar, or a zip or a folder with a mod.json"
                            : "there is no such folder or file"));
        }
        return found.get(0);
    }

    /** Adds the plugins and settings that a class loader can see. They play only when named. */
    public void classPath(ClassLoader loader) {
        try {
            for (String marker : List.of(Descriptor.MANIFEST, Descriptor.PROPERTIES, Descriptor.FILE)) {
                for (URL url : Collections.list(loader.getResources(marker))) {
                    String address = url.toString().replaceFirst("^jar:", "").replaceFirst("!?/" + marker + "$", "");
                    if (address.startsWith("file:") && (marker.equals(Descriptor.FILE) || isPlugin(marker, url))) {
                        add(Path.of(URI.create(address)), false, Found.Code.CLASS_PATH);
                    }
                }
            }
        } catch (IOException e) {
            throw new ProblemException(Problem.error(null, null, "cannot read the class path: " + Failures.of(e)));
        }
    }

    private static boolean isArchive(String file) {
        return file.matches("(?is).*\\.(jar|zip)");
    }

    private static boolean isPlugin(String marker, URL file) throws IOException {
        try (InputStream in = file.openStream()) {
            return Pf4jDescriptors.fields(marker, in.readNBytes(DESCRIPTOR_BYTES))
                            .apply("Plugin-Id")
                    != null;
        }
    }

    private void add(Path path, boolean addOn, Found.Code code) {
        String name = String.valueOf(path.toAbsolutePath().normalize().getFileName());
        String lower = name.toLowerCase(Locale.ROOT);
        boolean folder = Files.isDirectory(path);
        if (!folder && !isArchive(name)) {
            return;
        }
        String stem = folder ? name : name.substring(0, name.length() - ".jar".length());
        Spot whole = new Spot(new Source(null, path.toString(), ""), -1, 0);
        try {
            if (seen.add(path.toRealPath())) {
                ModFiles root = folder ? new PathFiles(path) : open(path);
                boolean runs = code == Found.Code.CLASS_PATH || (!folder && lower.endsWith(".jar"));
                read(path, root, addOn, runs ? code : Found.Code.NONE, whole);
            }
        } catch (Mistake mistake) {
            found.add(new Found(
                    Descriptor.unreadable(stem, mistake),
                    path.toString(),
                    ListedFiles.NONE,
                    addOn,
                    Found.Code.NONE,
                    List.of()));
        } catch (IOException | RuntimeException e) {
            String message = folder
                    ? "cannot read this folder: " + Failures.of(e)
                    : "this archive is empty, damaged or cut short (" + Failures.of(e)
                            + "). Download or build it again";
            Descriptor descriptor = Descriptor.unreadable(stem, whole.mistake(message));
            found.add(new Found(descriptor, path.toString(), ListedFiles.NONE, addOn, Found.Code.NONE, List.of()));
        }
    }

    private void read(Path path, ModFiles root, boolean addOn, Found.Code code, Spot whole) throws IOException {
        Optional<Descriptor> ofPf4j = code == Found.Code.NONE ? Optional.empty() : Pf4jDescriptors.of(root, whole);
        if (ofPf4j.isPresent()) {
            Descriptor descriptor = ofPf4j.get();
            if (descriptorIn(root).isPresent()) {
                descriptor.read(JsonReader.read(descriptor.id, Descriptor.FILE, descriptor(root, whole)));
            }
            found.add(new Found(descriptor, path.toString(), root, addOn, code, List.of()));
            return;
        }
        boolean folder = Files.isDirectory(path);
        List<ModFiles> within = within(root, folder && path.endsWith("examples") ? 0 : WRAPPERS);
        if (within.size() == 1 && descriptorIn(within.get(0)).isPresent()) {
            Descriptor descriptor = Descriptor.ofJson(descriptor(within.get(0), whole));
            boolean runs = code == Found.Code.JAR
                    ? within.get(0).equals(root) && root.any(file -> file.endsWith(".class"))
                    : Pf4jClasses.listsAny(root);
            if (code == Found.Code.NONE && holdsCode(within.get(0))) {
                descriptor.warnings.add(Problem.warning(descriptor.id, path.toString(), NO_CODE));
            }
            found.add(new Found(
                    descriptor, path.toString(), within.get(0), addOn, runs ? code : Found.Code.NONE, List.of()));
        } else if (code != Found.Code.NONE) {
            throw whole.mistake(
                    "this jar is not a plugin: it has no mod.json, and its manifest has no Plugin-Id. Add one, or take the jar away");
        } else if (within.size() > 1 && !folder) {
            throw whole.mistake("this archive holds several mods. Unpack it, and put each into the mods folder");
        } else if (within.size() == 1 || !folder) {
            throw whole.mistake(
                    holdsCode(root)
                            ? NO_CODE
                            : "there is no mod.json in this. Add one with an \"id\" and a \"version\"");
        } else if (within.size() > 1
                || (!path.endsWith("examples") && root.topNames().stream().anyMatch(Finder::isArchive))) {
            passedOver.put(
                    path.toRealPath(),
                    whole.warning(
                            "the mods within this folder are not read. Move them up into the mods folder, or give this one with --mods"));
        } else if (holdsCode(root)) {
            passedOver.put(path.toRealPath(), whole.warning(NO_CODE));
        }
    }

    private static boolean holdsCode(ModFiles files) {
        return files.any(file -> file.endsWith(".class") || file.endsWith(".jar"));
    }

    /** The folders that look like mods, at the root or so many levels under it, as unpacking an archive often leaves them. */
    private static List<ModFiles> within(ModFiles root, int levels) throws IOException {
        Map<String, ModFiles> folders = root.folders();
        if (descriptorIn(root).isPresent() || folders.containsKey("content")) {
            return List.of(root);
        }
        List<ModFiles> within = new ArrayList<>();
        folders.remove("examples");
        for (ModFiles folder : levels == 0 ? List.<ModFiles>of() : folders.values()) {
            within.addAll(within(folder, levels - 1));
        }
        return within;
    }

    private ModFiles open(Path archive) throws IOException {
        try {
            FileSystem files = FileSystems.newFileSystem(archive);
            archives.add(files);
            PathFiles root = new PathFiles(files.getPath("/"));
            if (root.topNames().stream().noneMatch(name -> name.contains("\\"))) {
                return root;
            }
        } catch (ZipException oddNames) {
            LoggerFactory.getLogger(Finder.class).debug("{} is no file system", archive, oddNames);
        }
        // Older tools write names with backslashes, with ./ in front, or in a code page, and a file system takes none
        // of those.
        ZipFile zip;
        try {
            zip = new ZipFile(archive.toFile());
        } catch (ZipException notUtf8) {
            zip = new ZipFile(archive.toFile(), Charset.forName("IBM437"));
        }
        archives.add(zip);
        return ListedFiles.of(zip);
    }

    private static byte[] descriptor(ModFiles root, Spot whole) throws IOException {
        return Payload.bytes(descriptorIn(root).orElseThrow(), Descriptor.FILE, DESCRIPTOR_BYTES, whole);
    }

    private static Optional<ModFiles.File> descriptorIn(ModFiles folder) throws IOException {
        return Optional.ofNullable(folder.under(Descriptor.FILE).get(Descriptor.FILE));
    }

    @Override
    public void close() {
        try {
            for (Closeable archive : archives) {
                archive.close();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
