package dev.wayfare.plugins.yarn.script;

import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A parsed statement of a node. */
sealed interface Statement {
    At at();

    /** An expression in braces, within a line or a command. {@code at} has the braces. */
    record Inlay(Expression expression, At at) {}

    /** What {@code if} and {@code once} ask before something may run. */
    record Guard(@Nullable Expression test, boolean once) {
        static final Guard NONE = new Guard(null, false);

        /** How much it asks, by Yarn's count. Of the members of a group, those that ask the most come first. */
        int complexity() {
            long logic = test == null
                    ? -1
                    : test.parts()
                            .filter(part ->
                                    (part instanceof Expression.Binary binary && "&& || ^".contains(binary.operator()))
                                            || (part instanceof Expression.Unary unary
                                                    && unary.operator().equals("!")))
                            .count();
            return (int) logic + (once ? 2 : 1);
        }
    }

    /**
     * A line, or the words of an option.
     *
     * @param at its words
     * @param tags each without its hash
     * @param end where a further tag would go
     */
    record Line(At at, List<Inlay> inlays, Guard guard, List<At> tags, int end) implements Statement {
        /** What follows the colon of a tag such as {@code #line:ID}. */
        @Nullable
        At tag(String name) {
            for (At tag : tags) {
                if (tag.text().startsWith(name + ":")) {
                    return tag.part(name.length() + 1, tag.end() - tag.start());
                }
            }
            return null;
        }

        boolean has(String tag) {
            return tags.stream().anyMatch(each -> each.text().equals(tag));
        }
    }

    record Branch(At at, Guard guard, List<Statement> body) {}

    /** An {@code if} or a {@code once}. The first branch whose guard allows it runs. */
    record Branches(At at, List<Branch> branches) implements Statement {}

    record Item(Line line, List<Statement> body) {}

    /** Options for the player to choose from, or else a line group. */
    record Items(At at, boolean options, List<Item> items) implements Statement {}

    /** {@code operator} is what stands before the equals sign, if anything. */
    record Assignment(At at, Expression.Variable variable, String operator, Expression value) implements Statement {}

    record Declaration(
            At at,
            Expression.Variable variable,
            Expression value,
            @Nullable At type) implements Statement {}

    record EnumCase(At name, @Nullable Expression raw) {}

    /** {@code at} is its name. */
    record Enumeration(At at, List<EnumCase> cases) implements Statement {}

    record Jump(At at, Expression node, boolean returns) implements Statement {}

    /** Leaves the node, or the whole conversation. */
    record Exit(At at, boolean stops) implements Statement {}

    record Invocation(At at, Expression.Call call) implements Statement {}

    /** An effect of the engine's, as it is written. */
    record Effect(At at) implements Statement {}

    /** {@code at} is what is between the brackets. */
    record Command(At at, List<Inlay> inlays) implements Statement {}

    /** Visits each statement in the order written, and the line of each item. */
    static void walk(List<Statement> body, Consumer<Statement> visitor) {
        for (Statement statement : body) {
            visitor.accept(statement);
            if (statement instanceof Branches all) {
                all.branches().forEach(branch -> walk(branch.body(), visitor));
            } else if (statement instanceof Items all) {
                for (Item item : all.items()) {
                    visitor.accept(item.line());
                    walk(item.body(), visitor);
                }
            }
        }
    }
}
