package dev.wayfare.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The reference pages of {@code docs/}, cut at their second-level headings. */
final class Manual {
    private static final Pattern TABLE = Pattern.compile("(?m)(?:^\\|.*\n)+");
    private static final Pattern CODE = Pattern.compile("`([^`]+)`");

    /**
     * What stands under one heading.
     *
     * @param title the heading, or the page's file name for what comes before the first
     */
    record Section(String page, String title, String text) {
        /** Whether it is where a plugin of that id would be described. */
        boolean describes(String plugin) {
            return page.equals(plugin + ".md") || (page.startsWith("plugins") && title.equals(plugin));
        }

        List<Table> tables() {
            return TABLE.matcher(text)
                    .results()
                    .map(table -> table.group()
                            .lines()
                            .map(row -> row.split("\\|", -1)[1].strip())
                            .toList())
                    .map(cells -> new Table(
                            cells.get(0),
                            cells.stream().skip(2).flatMap(Manual::code).toList()))
                    .toList();
        }
    }

    /** A table's first column: its header, and what its rows write as code. */
    record Table(String header, List<String> names) {}

    private Manual() {}

    static List<Section> sections() throws IOException {
        List<Section> sections = new ArrayList<>();
        try (Stream<Path> files = Files.list(Installation.CHECKOUT.resolve("docs"))) {
            for (Path file : files.filter(Files::isRegularFile).sorted().toList()) {
                String page = file.getFileName().toString();
                String text = page + "\n" + Files.readString(file).replace("\r", "");
                for (String part : text.split("(?m)^## ", -1)) {
                    String[] titleAndText = part.split("\n", 2);
                    sections.add(new Section(page, titleAndText[0], titleAndText[1]));
                }
            }
        }
        return sections;
    }

    private static Stream<String> code(String cell) {
        return CODE.matcher(cell).results().map(found -> found.group(1));
    }
}
