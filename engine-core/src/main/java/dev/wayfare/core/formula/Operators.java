package dev.wayfare.core.formula;

import dev.wayfare.core.json.Spot;

/** Closures for the binary operators. Each has its own lambda, so that the JIT can inline it. */
final class Operators {
    private Operators() {}

    static Code arithmetic(String operator, Code left, Code right, Spot spot) {
        if (left.constant() instanceof Double a && right.constant() instanceof Double b) {
            double folded = switch (operator) {
                case "+" -> a + b;
                case "-" -> a - b;
                case "*" -> a * b;
                case "/" -> a / b;
                default -> a % b;
            };
            if (Double.isFinite(folded)) {
                return Code.ofConstant(folded);
            }
        }
        Code.Num a = left.number();
        Code.Num b = right.number();
        return Code.ofNumber(
                switch (operator) {
                    case "+" -> (w, g) -> a.of(w, g) + b.of(w, g);
                    case "-" -> (w, g) -> a.of(w, g) - b.of(w, g);
                    case "*" -> (w, g) -> a.of(w, g) * b.of(w, g);
                    case "/" -> (w, g) -> a.of(w, g) / divisor(b.of(w, g), spot);
                    default -> (w, g) -> a.of(w, g) % divisor(b.of(w, g), spot);
                });
    }

    static Code comparison(String operator, Code left, Code right) {
        if (left.slot() >= 0 && right.constant() instanceof Double constant) {
            return statAgainst(operator, left.slot(), constant);
        }
        Code.Num a = left.number();
        Code.Num b = right.number();
        return Code.ofFlag(
                switch (operator) {
                    case "<" -> (w, g) -> a.of(w, g) < b.of(w, g);
                    case "<=" -> (w, g) -> a.of(w, g) <= b.of(w, g);
                    case ">" -> (w, g) -> a.of(w, g) > b.of(w, g);
                    case ">=" -> (w, g) -> a.of(w, g) >= b.of(w, g);
                    case "==" -> (w, g) -> a.of(w, g) == b.of(w, g);
                    default -> (w, g) -> a.of(w, g) != b.of(w, g);
                });
    }

    /** The commonest clause of all, in one call instead of three. */
    private static Code statAgainst(String operator, int slot, double constant) {
        return Code.ofFlag(
                switch (operator) {
                    case "<" -> (w, g) -> w.number(slot) < constant;
                    case "<=" -> (w, g) -> w.number(slot) <= constant;
                    case ">" -> (w, g) -> w.number(slot) > constant;
                    case ">=" -> (w, g) -> w.number(slot) >= constant;
                    case "==" -> (w, g) -> w.number(slot) == constant;
                    default -> (w, g) -> w.number(slot) != constant;
                },
                Logic.comparing(slot, operator, constant));
    }

    private static double divisor(double number, Spot spot) {
        if (number == 0) {
            throw spot.mistake("this divides by zero, so its result is not a finite number");
        }
        return number;
    }
}
