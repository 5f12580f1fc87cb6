package dev.wayfare.core.mods;

import dev.wayfare.api.Problem;
import dev.wayfare.api.ProblemException;
import dev.wayfare.core.json.Mistake;
import dev.wayfare.core.json.Source;
import dev.wayfare.core.json.Spot;
import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.JarURLConnection;
import java.net.URI;
import java.net.URL;
import java.nio.charset.Charset;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.ProviderNotFoundException;
import java.util.ArrayList;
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
            for (Path path : Packaging.descriptorIn(new PathFiles(folder)).isPresent()
                    ? List.of(folder)
                    : PathFiles.children(folder)) {
                add(path, addOns, Found.Code.JAR);
            }
        } catch (IOException e) {
            throw new ProblemException(
                    Problem.error(null, folder.toString(), "cannot read this folder: " + Failures.of(e)));
        }
    }

    /** Adds the mods at a path, so that they are not found again in a folder that holds it. */
    public void claim(Path path) {
        folder(path, true);
        seen.addAll(searched);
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
            for (Map.Entry<String, URL> root : ClassPath.roots(loader).entrySet()) {
                String address = root.getKey();
                if (address.matches("(file|jrt):[^!]*")) {
                    add(Path.of(URI.create(address)), false, Found.Code.CLASS_PATH);
                } else if (root.getValue().openConnection() instanceof JarURLConnection nested) {
                    // A jar within a jar, as Spring Boot has them. Its class loader keeps it open.
                    attempt(
                            address,
                            address,
                            false,
                            false,
                            whole -> read(
                                    address,
                                    false,
                                    ListedFiles.of(nested.getJarFile()),
                                    false,
                                    Found.Code.CLASS_PATH,
                                    whole));
                }
            }
        } catch (IOException e) {
            throw new ProblemException(Problem.error(null, null, "cannot read the class path: " + Failures.of(e)));
        }
    }

    static boolean isArchive(String file) {
        return file.matches("(?is).*\\.(jar|zip)");
    }

    private void add(Path path, boolean addOn, Found.Code code) {
        String name = String.valueOf(path.toAbsolutePath().normalize().getFileName());
        boolean folder = Files.isDirectory(path);
        if (!folder && !isArchive(name) && code != Found.Code.CLASS_PATH) {
            return;
        }
        boolean runs = code == Found.Code.CLASS_PATH
                || (!folder && name.toLowerCase(Locale.ROOT).endsWith(".jar"));
        attempt(path.toString(), folder ? name : name.replaceFirst("\\.[^.]*$", ""), folder, addOn, whole -> {
            if (seen.add(path.toRealPath())) {
                ModFiles root = folder ? new PathFiles(path) : open(path);
                Optional<String> remark =
                        read(path.toString(), folder, root, addOn, runs ? code : Found.Code.NONE, whole);
                if (remark.isPresent() && !path.endsWith("examples")) {
                    passedOver.put(path.toRealPath(), whole.warning(remark.get()));
                }
            }
        });
    }

    private interface Reading {
        void read(Spot whole) throws IOException;
    }

    /** What cannot be read is still listed, as a mod with that mistake. */
    private void attempt(String file, String stem, boolean folder, boolean addOn, Reading reading) {
        Spot whole = new Spot(new Source(null, file, ""), -1, 0);
        Mistake failure;
        try {
            reading.read(whole);
            return;
        } catch (Mistake mistake) {
            failure = mistake;
        } catch (IOException | RuntimeException e) {
            failure = whole.mistake(
                    folder
                            ? "cannot read this folder: " + Failures.of(e)
                            : "this archive is empty, damaged or cut short (" + Failures.of(e)
                                    + "). Download or build it again");
        }
        found.add(new Found(
                Descriptor.unreadable(stem, failure), file, ListedFiles.NONE, addOn, Found.Code.NONE, List.of()));
    }

    private Optional<String> read(
            String file, boolean folder, ModFiles root, boolean addOn, Found.Code code, Spot whole) throws IOException {
        Packaging packaging = new Packaging(file, folder, addOn, code, whole);
        found.addAll(packaging.mods(root));
        return Optional.ofNullable(packaging.remark);
    }

    private ModFiles open(Path archive) throws IOException {
        try {
            FileSystem files = FileSystems.newFileSystem(archive);
            archives.add(files);
            PathFiles root = new PathFiles(files.getPath("/"));
            if (root.topNames().stream().noneMatch(name -> name.contains("\\"))) {
                return root;
            }
        } catch (ZipException | ProviderNotFoundException oddNames) {
            LoggerFactory.getLogger(Finder.class).debug("{} is no file system", archive, oddNames);
        }
        // Older tools write names with backslashes, with ./ in front, or in a code page, and a file system takes none
        // of those.
        // A trimmed runtime may have no such file system at all.
        ZipFile zip;
        try {
            zip = new ZipFile(archive.toFile());
        } catch (ZipException notUtf8) {
            zip = new ZipFile(archive.toFile(), Charset.forName("IBM437"));
        }
        archives.add(zip);
        return ListedFiles.of(zip);
    }

    @Override
    public void close() {
        for (Closeable archive : archives) {
            try {
                archive.close();
            } catch (NoSuchFileException removed) {
                // A zip file system looks for its file once it has closed it, and the mod may have been removed since.
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }
}
