package dev.wayfare.plugins.yarn.script;

import dev.wayfare.api.Format;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Writes expressions as the engine's formulas, for one step. */
final class Formulas {
    private static final int LONGEST = 4000;
    private static final int TIGHTEST = 7;

    /** The effects that draw the step's random numbers beforehand, since a condition or a text may only look. */
    final List<Format.Item> draws = new ArrayList<>();

    private final Types types;
    private final boolean drawsFirst;
    private int written;

    /** An effect may draw for itself. */
    Formulas(Types types, boolean drawsFirst) {
        this.types = types;
        this.drawsFirst = drawsFirst;
    }

    Traced of(Expression expression) {
        Traced formula = new Traced();
        written = 0;
        write(expression, 0, formula, drawsFirst);
        return formula;
    }

    Format.Item item(Expression expression) {
        return of(expression).item(expression.at());
    }

    /** Writes a part, in brackets if it binds less tightly than {@code least}. */
    private void write(Expression part, int least, Traced out, boolean ahead) {
        At at = part.at();
        Object constant = types.constant(part);
        if (++written > LONGEST) {
            throw at.slip("this is too long once its smart variables are written out");
        } else if (constant != null) {
            out.add(literal(constant), at);
        } else if (ahead && Builtin.draws(part)) {
            String name = "drawn_" + (draws.size() + 1);
            Traced let = new Traced().add("let " + name + " = ", at);
            write(part, 0, let, false);
            draws.add(let.item(at));
            out.add(name, at);
        } else if (part instanceof Expression.Variable variable) {
            variable(variable, least, out, ahead);
        } else if (part instanceof Expression.Unary unary) {
            write(unary.operand(), TIGHTEST, out.add(unary.operator(), at), ahead);
        } else if (part instanceof Expression.Binary binary) {
            binary(binary, least, out, ahead);
        } else if (part instanceof Expression.Call call) {
            Builtin builtin = Builtin.ALL.get(call.name().text());
            String formula = builtin != null
                    ? builtin.formula()
                    : "("
                            + String.join(
                                    ", ", Collections.nCopies(call.arguments().size(), "#")) + ")";
            fill(formula, call.arguments(), at, builtin != null ? out : out.copy(call.name()), ahead);
        } else {
            out.copy(at);
        }
    }

    private void variable(Expression.Variable variable, int least, Traced out, boolean ahead) {
        At at = variable.at();
        Expression smart = types.variables.inPlace(variable.name());
        if (smart != null) {
            // It may be declared in another file, so all of it is put down to this use.
            Traced inner = new Traced();
            write(smart, least, inner, ahead);
            out.add(inner.toString(), at);
        } else if (at.text().equals("$" + variable.name())) {
            out.copy(at);
        } else {
            out.add(variable.name(), at);
        }
    }

    private void binary(Expression.Binary binary, int least, Traced out, boolean ahead) {
        At at = binary.at();
        String operator = binary.operator().replace("^", "!=");
        if (operator.equals("+")
                && (types.of(binary.left()).raw().is(Type.STRING)
                        || types.of(binary.right()).raw().is(Type.STRING))) {
            List<Expression> parts = new ArrayList<>(List.of(binary.right()));
            Expression first = binary.left();
            for (; first instanceof Expression.Binary sum && sum.operator().equals("+"); first = sum.left()) {
                parts.add(0, sum.right());
            }
            parts.add(0, first);
            fill(joining(parts.size()), parts, at, out, ahead);
            return;
        }
        int tightness = switch (operator) {
            case "||" -> 1;
            case "&&" -> 2;
            case "==", "!=" -> 3;
            case "+", "-" -> 5;
            case "*", "/", "%" -> 6;
            default -> 4;
        };
        write(binary.left(), tightness, out.add(tightness < least ? "(" : "", at), ahead);
        write(binary.right(), tightness + 1, out.add(" " + operator + " ", at), ahead);
        out.add(tightness < least ? ")" : "", at);
    }

    /** A formula that joins so many parts, in halves so that it is not nested deeply. */
    private static String joining(int parts) {
        return parts == 1 ? "#" : "yarn_join(" + joining(parts / 2) + ", " + joining(parts - parts / 2) + ")";
    }

    /** Writes parts of any type as one string. */
    Traced joined(List<Expression> parts, At at) {
        Traced out = new Traced();
        boolean plain = parts.size() == 1 && types.constant(parts.get(0)) instanceof String;
        fill(
                parts.isEmpty() ? "''" : plain || parts.size() > 1 ? joining(parts.size()) : "yarn_string(#)",
                parts,
                at,
                out,
                drawsFirst);
        return out;
    }

    private void fill(String formula, List<Expression> arguments, At at, Traced out, boolean ahead) {
        String[] between = formula.split("#", -1);
        for (int i = 0; i < arguments.size(); i++) {
            write(arguments.get(i), 0, out.add(between[i], at), ahead);
        }
        out.add(between[arguments.size()], at);
    }

    /** A formula's quotes have no escapes, so a string that has both kinds is joined from parts. */
    static String literal(Object value) {
        if (!(value instanceof String text)) {
            return value instanceof Double number
                    ? BigDecimal.valueOf(number).stripTrailingZeros().toPlainString()
                    : value.toString();
        } else if (!text.contains("'") || !text.contains("\"")) {
            return text.contains("'") ? '"' + text + '"' : "'" + text + "'";
        }
        int half = text.offsetByCodePoints(0, text.codePointCount(0, text.length()) / 2);
        return "yarn_join(" + literal(text.substring(0, half)) + ", " + literal(text.substring(half)) + ")";
    }
}
