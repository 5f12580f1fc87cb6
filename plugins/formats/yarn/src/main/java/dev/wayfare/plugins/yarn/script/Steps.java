package dev.wayfare.plugins.yarn.script;

import static java.util.Objects.requireNonNull;

import dev.wayfare.api.Format;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Writes the body of one node as a flat list of steps, each of which may name the index of another to go to. */
final class Steps {
    /** An option's words, and then its hint. */
    private static final Pattern HINT = Pattern.compile("(.*?[^\\\\])\\[hint](.+)\\[/hint]");

    /** The verbs before which the player must have read what has been said. */
    private static final Pattern SHOWING = Pattern.compile("(end|open|talk)\\s*\\(|story\\s*\\([^,)]*\\)");

    final Fields speakers;

    /** The lines that can be reached. */
    final List<Statement.Line> lines = new ArrayList<>();

    private final Node node;
    private final Set<String> roles;
    private final Project project;
    private final Types types;
    private final List<Fields> steps = new ArrayList<>();
    private final Map<String, Integer> marks = new HashMap<>();

    Steps(Node node, Set<String> roles, Project project) {
        this.node = node;
        this.roles = roles;
        this.project = project;
        types = project.types;
        speakers = new Fields(node.title);
    }

    List<Format.Item> write() {
        block(node.body);
        return steps.stream().map(Fields::item).toList();
    }

    private Fields add(String op, At at) {
        Fields step = new Fields(at).set("op", op);
        steps.add(step);
        return step;
    }

    /** A name for a step that is no line, which no line's can be. */
    private String mark(String name) {
        return "(" + Marks.numbered(name, marks.merge(name, 1, Integer::sum)) + ")";
    }

    private void block(List<Statement> body) {
        boolean left = false;
        for (Statement statement : body) {
            if (left && !(statement instanceof Statement.Declaration || statement instanceof Statement.Enumeration)) {
                statement.at().warn("this is never reached, since the node is left just before it");
                return;
            }
            Slip.reporting(() -> statement(statement));
            left |= statement instanceof Statement.Exit
                    || (statement instanceof Statement.Jump jump && !jump.returns());
        }
    }

    private void statement(Statement statement) {
        At at = statement.at();
        Formulas formulas = new Formulas(types, false);
        if (statement instanceof Statement.Line line) {
            Fields test = test(line.guard(), at, () -> markOf(line));
            say(line);
            land(test);
        } else if (statement instanceof Statement.Branches all) {
            branches(all);
        } else if (statement instanceof Statement.Items all) {
            items(all);
        } else if (statement instanceof Statement.Jump jump) {
            jump(jump, formulas);
        } else if (statement instanceof Statement.Exit exit) {
            add(exit.stops() ? "stop" : "return", at);
        } else if (statement instanceof Statement.Assignment assignment) {
            effect(assignment(assignment, formulas), at);
        } else if (statement instanceof Statement.Invocation invocation) {
            Traced call = formulas.of(invocation.call());
            Traced verb = Builtin.ALL.containsKey(invocation.call().name().text())
                    ? new Traced()
                    : new Traced().add(call).add(" or ", at);
            effect(verb.add("let called = ", at).add(call), at);
        } else if (statement instanceof Statement.Command command) {
            effect(project.commands.write(command, formulas), at);
        } else if (statement instanceof Statement.Effect) {
            effect(new Traced().copy(at), at);
        }
    }

    private void effect(Traced effect, At at) {
        if (SHOWING.matcher(effect.toString()).lookingAt()) {
            add("pause", at).set("mark", mark(Marks.digest(at.text())));
        }
        add("do", at).set("do", effect.item(at));
    }

    private Traced assignment(Statement.Assignment assignment, Formulas formulas) {
        At at = assignment.at();
        String operator = assignment.operator();
        Traced effect = formulas.of(assignment.variable());
        boolean direct = "+-*".contains(operator)
                && (operator.isEmpty() || !types.of(assignment.variable()).is(Type.STRING));
        return direct
                ? effect.add(" " + operator + "= ", at).add(formulas.of(assignment.value()))
                : effect.add(" = ", at)
                        .add(formulas.of(
                                new Expression.Binary(operator, assignment.variable(), assignment.value(), at)));
    }

    private void jump(Statement.Jump jump, Formulas formulas) {
        Expression target = jump.node();
        Fields step = add(jump.returns() ? "detour" : "jump", jump.at().to(target.at()));
        step.maybe("mark", jump.returns() ? mark(Marks.digest(target.at().text())) : null);
        if (types.constant(target) instanceof String title) {
            step.set("node", new Format.Item(title, target.at().place()));
        } else {
            step.set(
                    "do",
                    new Traced()
                            .add("let node = yarn_string(", target.at())
                            .add(formulas.of(target))
                            .add(")", target.at())
                            .item(target.at()));
        }
    }

    /** Adds a step that passes over what follows unless a guard allows it, if the guard asks anything. */
    private @Nullable Fields test(Statement.Guard guard, At at, Supplier<String> mark) {
        if (guard.equals(Statement.Guard.NONE)) {
            return null;
        }
        Formulas formulas = new Formulas(types, true);
        return add("if", at)
                .maybe("when", guard.test() == null ? null : formulas.item(guard.test()))
                .maybe("do", formulas.draws)
                .maybe("mark", guard.once() ? mark.get() : null);
    }

    /** Makes a step go to the one that is added next. */
    private void land(@Nullable Fields step) {
        if (step != null) {
            step.set("to", steps.size());
        }
    }

    private void branches(Statement.Branches all) {
        List<Fields> exits = new ArrayList<>();
        for (int i = 0; i < all.branches().size(); i++) {
            Statement.Branch branch = all.branches().get(i);
            Fields test = test(branch.guard(), branch.at(), () -> mark("once-" + firstIn(branch.body())));
            block(branch.body());
            if (i < all.branches().size() - 1) {
                exits.add(add("go", branch.at()));
            }
            land(test);
        }
        exits.forEach(this::land);
    }

    /** A block is known by its first line, or else by its first statement. */
    private String firstIn(List<Statement> body) {
        List<String> within = new ArrayList<>();
        Statement.walk(
                body, each -> within.addAll(each instanceof Statement.Line line ? List.of(markOf(line)) : List.of()));
        return !within.isEmpty()
                ? within.get(0)
                : body.isEmpty() ? "" : Marks.digest(body.get(0).at().text());
    }

    private void items(Statement.Items all) {
        Formulas formulas = new Formulas(types, true);
        Fields step = add(all.options() ? "ask" : "pick", all.at());
        List<Format.Item> items = new ArrayList<>();
        List<Fields> exits = new ArrayList<>(List.of(step));
        for (Statement.Item item : all.items()) {
            Statement.Line line = item.line();
            Statement.Guard guard = line.guard();
            Fields written = new Fields(line.at())
                    .set("mark", markOf(line))
                    .maybe("once", guard.once())
                    .maybe("when", guard.test() == null ? null : formulas.item(guard.test()));
            land(written);
            if (all.options()) {
                option(line, written, formulas);
            } else {
                written.set("complexity", guard.complexity());
                say(line);
            }
            items.add(written.item());
            block(item.body());
            exits.add(add("go", line.at()));
        }
        exits.forEach(this::land);
        step.maybe("do", formulas.draws).set("items", items);
    }

    private void option(Statement.Line line, Fields written, Formulas formulas) {
        warnOf(line, "log", "a line, and does nothing on an option");
        At chance = line.tag("chance");
        Matcher hinted = HINT.matcher(line.at().text());
        At label = line.at();
        if (hinted.matches()) {
            At hint = label.part(hinted.start(2), hinted.end(2));
            label = label.part(0, hinted.end(1)).stripped();
            written.set(
                    "hint", new Wording(line, formulas, types).write(hint).keyed("hint:" + node.ids.get(line), hint));
        }
        words(line, new Wording(line, formulas, types).write(label), label, written)
                .maybe("hide", line.has("hide"))
                .maybe(
                        "chance",
                        chance == null ? null : new Traced().copy(chance).item(chance));
    }

    private static void warnOf(Statement.Line line, String tag, String place) {
        for (At each : line.tags()) {
            if (each.text().equals(tag) || each.text().startsWith(tag + ":")) {
                each.warn("this tag is for " + place);
            }
        }
    }

    private void say(Statement.Line line) {
        warnOf(line, "chance", "an option. To say a line by chance, write <<if random() < 0.5>>");
        Formulas formulas = new Formulas(types, true);
        Wording wording = new Wording(line, formulas, types);
        At named = wording.speaker(line.at());
        // A name is worked out whenever its page is shown, so it cannot be drawn.
        boolean speaks = named != null
                && line.inlays().stream()
                        .filter(inlay -> inlay.at().start() < named.end())
                        .allMatch(inlay -> inlay.expression() instanceof Expression.Variable variable
                                && types.variables.inPlace(variable.name()) == null);
        At words = named != null && speaks
                ? line.at().script().at(named.end() + 2, line.at().end()).stripped()
                : line.at();
        Fields step =
                words(line, wording.write(words), words, add("say", line.at())).maybe("do", formulas.draws);
        At speaker = named != null && speaks ? named.stripped() : wording.character;
        if (speaker != null) {
            step.set("speaker", speaker.text());
            speakers.set(
                    speaker.text(),
                    project.speakers.of(
                            speaker,
                            name -> roles.contains(name) || types.variables.holdsEntry(name),
                            () -> new Wording(line, formulas, types).write(speaker)));
        }
        At tone = line.tag("log");
        step.maybe("log", tone != null ? Fields.word(tone) : line.has("log") ? "neutral" : null);
    }

    private Fields words(Statement.Line line, Traced text, At at, Fields step) {
        lines.add(line);
        At shadow = line.tag("shadow");
        String id = requireNonNull(node.ids.get(line));
        String key = "line:" + (shadow == null ? id : shadow.text());
        return step.set("line", id).maybe("key", shadow == null ? null : key).set("text", text.keyed(key, at));
    }

    private String markOf(Statement.Line line) {
        return requireNonNull(node.marks.get(line));
    }
}
