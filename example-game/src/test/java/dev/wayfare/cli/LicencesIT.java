package dev.wayfare.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;

/** Holds {@code licenses/README.md} in the distribution to what its jars contain. */
class LicencesIT {
    private static final Path FOLDER = Installation.BUILT.resolve("licenses");
    private static final Pattern CODE =
            Pattern.compile(".*\\.(class|m?js|css|wasm|so|dll|dylib|jnilib|woff2?|[ot]tf|jar)");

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
