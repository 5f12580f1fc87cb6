package dev.wayfare.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;

/** Holds {@code licenses/README.md} in the distribution to what its jars contain. */
class LicencesIT {
    private static final Path FOLDER = Installation.BUILT.resolve("licenses");
    private static final Pattern CODE =
            Pattern.compile(".*\\.(class|m?js|css|wasm|so|dll|dylib|jnilib|woff2?|[ot]tf|jar)");
    private static final Pattern TERMS = Pattern.compile("(?i)(?!.*\\.class$).*(licen[cs]e|notice|copying)[^/]*");

    @Test
    void everyBundledLibraryIsListedAndNothingElse() throws IOException {
        List<String> listed = inTheList("`([\\w/.-]+/)`");
        Set<String> foreign = foldersOfForeignCode();
        assertThat(foreign.stream().filter(folder -> listed.stream().noneMatch(folder::startsWith)))
                .as("bundled, but not in example-game/src/dist/licenses/README.md")
                .isEmpty();
        assertThat(listed.stream().filter(prefix -> foreign.stream().noneMatch(folder -> folder.startsWith(prefix))))
                .as("listed, but no longer bundled")
                .isEmpty();
    }

    @Test
    void everyLibraryHasATextAndEveryTextALibrary() throws IOException {
        assertThat(inTheList("(?m)^(\\|.*`.*)$")).isNotEmpty().allMatch(row -> row.contains(".txt)"));
        assertThat(FOLDER.toFile().list((folder, name) -> name.endsWith(".txt")))
                .hasSameElementsAs(inTheList("\\(([\\w.-]+\\.txt)\\)"));
    }

    /** Packing keeps one file of each name, so the libraries of plugins are read from their own jars as well. */
    @Test
    void everyLicenceAndNoticeInALibraryIsThereWordForWord() throws IOException {
        List<String> ours = new ArrayList<>();
        for (String file : files(FOLDER, "\\.txt$")) {
            ours.add(words(Files.readAllBytes(Path.of(file))));
        }
        Map<String, String> theirs = new TreeMap<>();
        for (String jar : bundledJars()) {
            try (ZipFile zip = new ZipFile(jar)) {
                for (ZipEntry entry : Collections.list(zip.entries())) {
                    if (TERMS.matcher(entry.getName()).matches()) {
                        theirs.put(
                                Path.of(jar).getFileName() + " " + entry.getName(),
                                words(zip.getInputStream(entry).readAllBytes()));
                    }
                }
            }
        }
        assertThat(theirs.keySet())
                .anyMatch(name -> name.matches("jackson-core.*NOTICE"))
                .anyMatch(name -> name.matches("jakarta.transaction-api.*NOTICE.md"));
        assertThat(theirs.keySet().stream().filter(name -> !ours.contains(theirs.get(name))))
                .as("not as in example-game/src/dist/licenses")
                .isEmpty();
    }

    /** A text without its layout, the Apache licence's appendix, and the GPL that may be chosen in place of the EPL. */
    private static String words(byte[] text) {
        return new String(text, StandardCharsets.UTF_8)
                .replaceAll("\\s+", " ")
                .replaceFirst("APPENDIX: How to apply the Apache License.*?limitations under the License\\.", "")
                .replaceFirst("--- ## The GNU General Public License.*", "")
                .strip();
    }

    /** The distribution's jars, and those on this class path whose classes were packed into them. */
    private static List<String> bundledJars() throws IOException {
        List<String> jars = new ArrayList<>(files(Installation.BUILT, "\\.jar$"));
        Set<String> bundled = new HashSet<>();
        for (String jar : jars) {
            bundled.addAll(classes(jar));
        }
        for (String jar : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
            if (jar.endsWith(".jar") && !Collections.disjoint(bundled, classes(jar))) {
                jars.add(jar);
            }
        }
        return jars;
    }

    private static List<String> classes(String jar) throws IOException {
        try (ZipFile zip = new ZipFile(jar)) {
            return zip.stream()
                    .map(ZipEntry::getName)
                    .filter(name -> name.endsWith(".class") && !name.endsWith("module-info.class"))
                    .toList();
        }
    }

    private static List<String> inTheList(String pattern) throws IOException {
        return Pattern.compile(pattern)
                .matcher(Files.readString(FOLDER.resolve("README.md")))
                .results()
                .map(found -> found.group(1))
                .toList();
    }

    /** Where in the jars there is code that is neither in our packages nor among our plugins' own resources. */
    private static Set<String> foldersOfForeignCode() throws IOException {
        Set<String> own = files(Installation.CHECKOUT.resolve("plugins"), "/src/main/resources/").stream()
                .map(file -> file.replaceFirst(".*/src/main/resources/", ""))
                .collect(Collectors.toSet());
        Set<String> folders = new TreeSet<>();
        for (String jar : files(Installation.BUILT, "\\.jar$")) {
            try (ZipFile zip = new ZipFile(jar)) {
                zip.stream()
                        .map(entry -> entry.getName().replaceFirst("^META-INF/(versions/\\d+|wayfare/[^/]+)/", ""))
                        .filter(CODE.asMatchPredicate())
                        .filter(name -> !name.startsWith("dev/wayfare/")
                                && !name.equals("module-info.class")
                                && !own.contains(name))
                        .forEach(name -> folders.add(name.replaceFirst("/[^/]*$", "/")));
            }
        }
        return folders;
    }

    private static List<String> files(Path root, String pattern) throws IOException {
        try (Stream<Path> all = Files.walk(root)) {
            return all.map(file -> file.toString().replace('\\', '/'))
                    .filter(Pattern.compile(pattern).asPredicate())
                    .toList();
        }
    }
}
