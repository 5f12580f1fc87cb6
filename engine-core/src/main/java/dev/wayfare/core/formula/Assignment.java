package dev.wayfare.core.formula;

import dev.wayfare.api.Data;
import dev.wayfare.core.json.Spelling;
import dev.wayfare.core.json.Spot;
import dev.wayfare.core.world.StatSlot;
import dev.wayfare.core.world.World;
import java.util.function.DoubleBinaryOperator;

/** Compiles an effect that writes a stat. */
final class Assignment {
    private Assignment() {}

    static Statement.Run compile(Syntax.Assign assign, Compiler compiler) {
        Code current = compiler.compile(assign.stat());
        String name = assign.stat() instanceof Syntax.Name written ? written.path() : "";
        StatSlot stat = compiler.symbols.rules().stats.get(name);
        if (stat == null || current.slot() != stat.index()) {
            return ofMember(assign, current, compiler);
        } else if (stat.fixed) {
            throw compiler.at(assign.stat())
                    .mistake(Spelling.quote(name) + " is an option, which stays as the player chose it");
        }
        Spot spot = compiler.at(assign);
        Code value = value(assign, Spelling.quote(name), current.type(), compiler);
        if (stat.wording != null) {
            return (w, g) -> write(stat, (String) value.any().of(w, g), spot, w, g);
        } else if (value.constant() instanceof Double amount
                && assign.operator().matches("[+-]=")) {
            // The commonest effect of all, in one call instead of four.
            double change = assign.operator().equals("+=") ? amount : -amount;
            return (w, g) -> write(stat, w.number(stat.index()) + change, spot, w, g);
        }
        Code.Num result = assign.operator().equals("=")
                ? value.number()
                : Operators.arithmetic(assign.operator().substring(0, 1), current, value, spot)
                        .number();
        return (w, g) -> write(stat, result.of(w, g), spot, w, g);
    }

    /** The entry is found once, since that may take a draw. */
    private static Statement.Run ofMember(Syntax.Assign assign, Code current, Compiler compiler) {
        Members members = new Members(compiler);
        Syntax target = assign.stat() instanceof Syntax.Name name ? members.spellOut(name) : assign.stat();
        Members.Access access = target instanceof Syntax.Member member ? members.access(member) : null;
        if (access == null || !(access.column() instanceof Column.Stats stats)) {
            throw compiler.at(target)
                    .mistake("only a stat can be changed, and "
                            + (target instanceof Syntax.Name name
                                    ? "here " + Spelling.quote(name.path()) + " is a value or a local"
                                    : "this is not among the \"stats\" of a collection"));
        }
        Spot spot = compiler.at(assign);
        Code value = value(assign, "this", current.type(), compiler);
        DoubleBinaryOperator operator = switch (assign.operator()) {
            case "+=" -> Double::sum;
            case "-=" -> (old, given) -> old - given;
            case "*=" -> (old, given) -> old * given;
            default -> (old, given) -> given;
        };
        return (w, g) -> {
            StatSlot stat = stats.slots().get(access.place().of(w, g));
            return stat.wording != null
                    ? write(stat, (String) value.any().of(w, g), spot, w, g)
                    : write(
                            stat,
                            operator.applyAsDouble(
                                    w.number(stat.index()), value.number().of(w, g)),
                            spot,
                            w,
                            g);
        };
    }

    private static Code value(Syntax.Assign assign, String subject, Type type, Compiler compiler) {
        if (type != Type.NUMBER && !assign.operator().equals("=")) {
            throw compiler.at(assign)
                    .mistake(subject
                            + (type == Type.FLAG
                                    ? " is a flag. Set it with = true or = false"
                                    : " holds " + (type == Type.ID ? "a word" : type) + ". Set it with ="));
        }
        return compiler.expect(type, assign.value());
    }

    private static Data write(StatSlot stat, double number, Spot spot, World world, Data names) {
        if (!Double.isFinite(number)) {
            throw spot.mistake("this writes " + number + ", which is not a finite number");
        }
        world.write(stat, number);
        return names;
    }

    private static Data write(StatSlot stat, String word, Spot spot, World world, Data names) {
        String objection = stat.objection(word);
        if (objection != null) {
            throw spot.mistake(stat.name() + " " + objection);
        }
        world.set(stat, word);
        return names;
    }
}
