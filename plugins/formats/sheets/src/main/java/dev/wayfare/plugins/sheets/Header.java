package dev.wayfare.plugins.sheets;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The fields that a table's header names, as a tree in the order of their columns. */
final class Header {
    /** The column of an entry that is not an object. */
    static final String VALUE = "$value";

    /** The step whose cell names an object's members in order. */
    static final String ORDER = "$order";

    static final int WIDEST = 16_384;

    private static final int DEEPEST = 60;
    private static final Pattern STEP =
            Pattern.compile("\\G\\h*+(?:\"((?:[^\"]++|\"\")*+)\"\\h*+|([^.\"]++))(\\.|\\z)");
    private static final Pattern BARE =
            Pattern.compile("(?i)(?!\\d+$|\\$value$|\\$order$|id$)[\\p{L}\\p{N}_$][^.\"\\p{Cc}]*");

    /** One step of a column's name. In quotes it is only ever a name. */
    static final class Field {
        final @Nullable Field parent;
        final String name;
        final boolean quoted;

        /** The first header that names it. */
        final Cell cell;

        private final Map<String, Field> children = new HashMap<>();

        private Field(@Nullable Field parent, String name, boolean quoted, Cell cell) {
            this.parent = parent;
            this.name = name;
            this.quoted = quoted;
            this.cell = cell;
        }

        boolean is(String word) {
            return !quoted && name.equals(word);
        }

        /** Whether it is one of some steps that are numbered from 0. */
        boolean isItem() {
            return !quoted && name.matches("\\d{1,9}") && parent != null && parent.children.containsKey("0");
        }

        private Field child(String step, boolean inQuotes, Cell header) {
            return children.computeIfAbsent(
                    inQuotes ? spell(step) : step, unused -> new Field(this, step, inQuotes, header));
        }
    }

    /** The entry itself. */
    final Field root;

    private final Map<Integer, Field> columns = new HashMap<>();
    private final Set<Integer> comments = new HashSet<>();

    Header(Sheet sheet) {
        Cell id = sheet.header().stream().filter(Header::isId).findFirst().orElseThrow();
        root = new Field(null, "", false, id);
        Set<Field> taken = new HashSet<>();
        boolean capitals = sheet.header().stream()
                .noneMatch(cell -> Character.isLowerCase(cell.text().charAt(0)));
        for (Cell cell : sheet.header()) {
            if (cell.trouble() != null) {
                throw new Unreadable(sheet.name(), cell, cell.trouble());
            } else if (cell.text().startsWith("#")) {
                comments.add(cell.column());
            } else if (!cell.equals(id)) {
                Field field = cell.text().equals(VALUE) ? root : parse(sheet, cell, capitals);
                if (isId(cell) || !taken.add(field)) {
                    throw new Unreadable(
                            sheet.name(), cell, "an earlier column has this name too. Remove or rename one");
                }
                columns.put(cell.column(), field);
            }
        }
    }

    private static boolean isId(Cell cell) {
        return cell.text().equalsIgnoreCase(ContentTable.ID);
    }

    /** {@code capitals} says that the whole header is written as headings are, in capitals or with one in front. */
    private Field parse(Sheet sheet, Cell cell, boolean capitals) {
        String name = Notation.read(cell.text());
        if (capitals && !name.isEmpty()) {
            int lowered = name.equals(name.toUpperCase(Locale.ROOT)) ? name.length() : 1;
            name = name.substring(0, lowered).toLowerCase(Locale.ROOT) + name.substring(lowered);
        }
        Matcher step = STEP.matcher(name);
        Field field = root;
        for (int depth = 0; depth < DEEPEST && step.find(); depth++) {
            boolean quoted = step.group(1) != null;
            field = field.child(
                    quoted ? step.group(1).replace("\"\"", "\"") : Notation.trim(step.group(2)), quoted, cell);
            if (step.group(3).isEmpty()) {
                return field;
            }
        }
        throw new Unreadable(
                sheet.name(),
                cell,
                "a column is named by up to " + DEEPEST
                        + " fields with dots between them, such as choices.pay.text. For a comment, start its name with #");
    }

    /** The field of a cell's column, if that has one. */
    Optional<Field> field(Cell cell) {
        return Optional.ofNullable(columns.get(cell.column()));
    }

    boolean isComment(Cell cell) {
        return comments.contains(cell.column());
    }

    /** A name as a step. */
    static String spell(String name) {
        return BARE.matcher(name).matches() && name.equals(Notation.trim(name))
                ? name
                : '"' + name.replace("\"", "\"\"") + '"';
    }
}
