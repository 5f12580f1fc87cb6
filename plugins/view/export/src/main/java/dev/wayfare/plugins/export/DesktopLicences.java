package dev.wayfare.plugins.export;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.zip.ZipFile;

/** The installation's table of licences and their texts, cut down to the libraries that some jars hold. */
final class DesktopLicences {
    private static final Pattern FOLDER = Pattern.compile("`([^`]+/)`");
    private static final Pattern TEXT = Pattern.compile("]\\(([\\w.-]+)\\)");

    private DesktopLicences() {}

    static void write(Path installation, List<Path> jars, boolean runtime, Path folder) throws IOException {
        NavigableSet<String> entries = new TreeSet<>();
        for (Path jar : jars) {
            try (ZipFile zip = new ZipFile(jar.toFile(), Charset.forName("IBM437"))) {
                zip.stream().forEach(entry -> entries.add(entry.getName()));
            }
        }
        Files.write(
                Files.createDirectories(folder).resolve("Wayfare.txt"),
                Files.readAllBytes(installation.resolve("LICENSE")));
        List<String> page = new ArrayList<>(
                List.of(
                        "# Licences",
                        "",
                        "This game runs on Wayfare, which is under the [MIT licence](Wayfare.txt). The game's own terms are in its archive.",
                        "Code under the Eclipse Public License is shipped unmodified, and its source is available under that licence at the address in its row."));
        if (runtime) {
            page.add("The Java runtime is " + System.getProperty("java.vendor") + "'s, version " + Runtime.version()
                    + ". Its terms are in the folder `legal` within `runtime`.");
        }
        page.addAll(List.of("", "| Library | Licence |", "| --- | --- |"));
        Path texts = installation.resolve("licenses");
        for (String row : Files.readAllLines(texts.resolve("README.md"))) {
            String[] cells = row.split("\\|", -1);
            if (cells.length > 4 && FOLDER.matcher(cells[3]).results().anyMatch(own -> holds(entries, own.group(1)))) {
                page.add("|" + cells[1] + "|" + cells[4] + "|");
                for (String text : TEXT.matcher(cells[4])
                        .results()
                        .map(link -> link.group(1))
                        .toList()) {
                    Files.write(folder.resolve(text), Files.readAllBytes(texts.resolve(text)));
                }
            }
        }
        Files.write(folder.resolve("README.md"), page);
    }

    private static boolean holds(NavigableSet<String> entries, String folder) {
        String next = entries.ceiling(folder);
        return next != null && next.startsWith(folder);
    }
}
