package dev.wayfare.plugins.yarn.script;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Nests the rows of a body: by their commands for {@code if} and {@code once}, and by indentation for items. */
final class Blocks {
    private static final int NESTING = 100;

    private final List<Rows.Row> rows;
    private int next;
    private int depth;

    private Blocks(List<Rows.Row> rows) {
        this.rows = rows;
    }

    /** Throws a {@link Slip} for the first row that does not fit. */
    static List<Statement> of(List<Rows.Row> rows) {
        Blocks blocks = new Blocks(rows);
        List<Statement> body = blocks.block(-1);
        if (blocks.next < rows.size()) {
            Rows.Row stray = rows.get(blocks.next);
            String opener = switch (stray.kind()) {
                case ENDONCE -> "once";
                case CASE, ENDENUM -> "enum";
                default -> "if";
            };
            throw stray.at().slip("there is no open <<" + opener + ">> for this to belong to");
        }
        return body;
    }

    /** The next row, if it is indented further than {@code outer}. */
    private Rows.@Nullable Row peek(int outer) {
        return next < rows.size() && rows.get(next).indent() > outer ? rows.get(next) : null;
    }

    private Rows.@Nullable Row take(Rows.Kind kind, int outer) {
        Rows.Row row = peek(outer);
        return row != null && row.kind() == kind ? rows.get(next++) : null;
    }

    private List<Statement> block(int outer) {
        if (++depth > NESTING) {
            throw rows.get(next - 1).at().slip("this is nested more than " + NESTING + " deep, which is the limit");
        }
        List<Statement> body = new ArrayList<>();
        for (Statement statement = statement(outer); statement != null; statement = statement(outer)) {
            body.add(statement);
        }
        depth--;
        return body;
    }

    private @Nullable Statement statement(int outer) {
        Rows.Row row = peek(outer);
        return row == null
                ? null
                : switch (row.kind()) {
                    case STATEMENT -> (Statement) rows.get(next++).content();
                    case OPTION, VARIANT -> items(row, outer);
                    case IF, ONCE -> branches(rows.get(next++), outer);
                    case ENUM -> enumeration(rows.get(next++), outer);
                    default -> null;
                };
    }

    /** An empty line between two items parts them into two sets. */
    private Statement items(Rows.Row first, int outer) {
        List<Statement.Item> items = new ArrayList<>();
        Rows.Row row = first;
        do {
            next++;
            items.add(new Statement.Item((Statement.Line) row.content(), block(row.indent())));
            row = peek(outer);
        } while (row != null && row.kind() == first.kind() && !row.gap());
        if (row != null && row.kind() == Rows.Kind.OPTION && first.kind() == Rows.Kind.OPTION && items.size() == 1) {
            row.at()
                    .warn(
                            "the empty line above parts this from the option before it, which is then offered alone. Remove it, or begin it with //");
        }
        return new Statement.Items(first.at(), first.kind() == Rows.Kind.OPTION, items);
    }

    private Statement branches(Rows.Row first, int outer) {
        boolean once = first.kind() == Rows.Kind.ONCE;
        List<Statement.Branch> branches = new ArrayList<>();
        for (Rows.Row row = first; row != null; row = once ? null : take(Rows.Kind.ELSEIF, outer)) {
            branches.add(new Statement.Branch(row.at(), (Statement.Guard) row.content(), block(outer)));
        }
        Rows.Row otherwise = take(Rows.Kind.ELSE, outer);
        if (otherwise != null) {
            branches.add(new Statement.Branch(otherwise.at(), Statement.Guard.NONE, block(outer)));
        }
        close(first, once ? Rows.Kind.ENDONCE : Rows.Kind.ENDIF, outer);
        return new Statement.Branches(first.at(), branches);
    }

    private Statement enumeration(Rows.Row first, int outer) {
        List<Statement.EnumCase> cases = new ArrayList<>();
        for (Rows.Row row = take(Rows.Kind.CASE, outer); row != null; row = take(Rows.Kind.CASE, outer)) {
            cases.add((Statement.EnumCase) row.content());
        }
        close(first, Rows.Kind.ENDENUM, outer);
        return new Statement.Enumeration(first.at(), cases);
    }

    private void close(Rows.Row opener, Rows.Kind closer, int outer) {
        if (take(closer, outer) == null) {
            String command = "<<" + closer.name().toLowerCase(Locale.ROOT) + ">>";
            Rows.Row found = peek(outer);
            throw found != null
                    ? found.at().slip("expected " + command + " before this")
                    : opener.at()
                            .slip("this is never closed. It needs " + command
                                    + (outer < 0 ? "" : ", indented under the same option"));
        }
    }
}
