package dev.wayfare.core.mods;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The files of a mod in a folder, or in an archive that is open as a file system. */
record PathFiles(Path root) implements ModFiles {
    private static final int FOLDER_DEPTH = 16;

    private record OnPath(Path path, Path root) implements File {
        @Override
        public long size() throws IOException {
            return Files.size(path);
        }

        @Override
        public byte[] read(int most) throws IOException {
            if (!isPlainAndWithin()) {
                throw new IOException(path.getFileName() + " is not a plain file within the mod. Copy it in");
            }
            try (InputStream in = Files.newInputStream(path)) {
                return in.readNBytes(most);
            }
        }

        @Override
        public boolean leadsAway() throws IOException {
            return Files.isSymbolicLink(path) && !isPlainAndWithin();
        }

        private boolean isPlainAndWithin() throws IOException {
            return Files.isRegularFile(path) && path.toRealPath().startsWith(root.toRealPath());
        }
    }

    @Override
    public Map<String, File> under(String folder) throws IOException {
        Map<String, File> files = new TreeMap<>();
        Optional<Path> found = child(root, folder);
        if (found.isPresent()) {
            list(found.get(), folder, 0, files);
        }
        return files;
    }

    private void list(Path path, String name, int depth, Map<String, File> into) throws IOException {
        if (!Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
            into.put(name, new OnPath(path, root));
        } else if (depth < FOLDER_DEPTH) {
            for (Path child : children(path)) {
                list(child, name + "/" + name(child), depth + 1, into);
            }
        }
    }

    @Override
    public List<String> topNames() throws IOException {
        return children(root).stream().map(PathFiles::name).toList();
    }

    @Override
    public Map<String, ModFiles> folders() throws IOException {
        Map<String, ModFiles> folders = new TreeMap<>();
        children(root).stream()
                .filter(child -> Files.isDirectory(child, LinkOption.NOFOLLOW_LINKS))
                .forEach(child -> folders.put(name(child), new PathFiles(child)));
        return folders;
    }

    @Override
    public Optional<File> file(String path) {
        return Optional.of(root.resolve(path)).filter(Files::isRegularFile).map(file -> new OnPath(file, root));
    }

    /** Where the system's locale cannot spell a name, its address still has the bytes. Those that are no UTF-8 stay escaped. */
    private static String name(Path path) {
        String name = String.valueOf(path.getFileName());
        if (name.indexOf('\uFFFD') < 0 && name.indexOf('?') < 0) {
            return name;
        }
        URI address = path.toUri();
        String whole = address.getSchemeSpecificPart().indexOf('\uFFFD') < 0
                ? address.getSchemeSpecificPart()
                : address.getRawSchemeSpecificPart();
        return whole.replaceFirst("(?s).*/(?=.)", "").replace("/", "");
    }

    /** A file or folder by its name in any case. */
    private static Optional<Path> child(Path folder, String name) throws IOException {
        try (Stream<Path> all = Files.list(folder)) {
            return all.filter(child ->
                            String.valueOf(child.getFileName()).equalsIgnoreCase(name) && !ModFiles.isLitter(name))
                    .min(Comparator.comparing(PathFiles::name));
        }
    }

    /** What a folder holds, by name, without what operating systems and editors leave behind. */
    static List<Path> children(Path folder) throws IOException {
        try (Stream<Path> all = Files.list(folder)) {
            return all.filter(child -> !ModFiles.isLitter(name(child)))
                    .sorted(Comparator.comparing(PathFiles::name))
                    .toList();
        }
    }
}
