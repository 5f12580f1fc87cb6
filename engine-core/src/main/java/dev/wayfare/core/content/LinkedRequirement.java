package dev.wayfare.core.content;

import dev.wayfare.api.Data;
import dev.wayfare.api.Phrase;
import dev.wayfare.api.Requirement;
import dev.wayfare.api.Text;
import dev.wayfare.api.WorldView;
import dev.wayfare.core.formula.Clause;
import dev.wayfare.core.formula.Code;
import dev.wayfare.core.formula.Compiler;
import dev.wayfare.core.formula.Parser;
import dev.wayfare.core.formula.Reads;
import dev.wayfare.core.formula.Scope;
import dev.wayfare.core.formula.Symbols;
import dev.wayfare.core.formula.Syntax;
import dev.wayfare.core.json.Mistake;
import dev.wayfare.core.json.Node;
import dev.wayfare.core.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A {@link Requirement} field. */
final class LinkedRequirement implements Requirement {
    private static final Text GENERIC = Text.of("engine.locked");
    private static final Map<String, String> WORDS =
            Map.of(">=", "at-least", ">", "above", "<=", "at-most", "<", "below", "==", "exactly");

    private record Need(Code.Test test, String key, Phrase label, Code.@Nullable Num amount) {}

    final LinkedCondition condition;
    private final List<Need> clauses = new ArrayList<>();

    LinkedRequirement(LinkedCondition condition) {
        this.condition = condition;
    }

    /** Finds the clauses that can be put into words: those about a stat or a value that has a label. */
    void describe(Node node, Scope scope, Symbols names, Map<String, Phrase> labels) {
        try {
            describe(Parser.formula(node), new Compiler(names, scope, node.at(), new Reads()), labels);
        } catch (Mistake alreadyReported) {
            clauses.clear();
        }
    }

    private void describe(Syntax whole, Compiler compiler, Map<String, Phrase> labels) {
        for (Syntax part : Clause.split(whole)) {
            Syntax subject = part;
            String key = "flag";
            Code.Num amount = null;
            if (part instanceof Syntax.Binary compared && WORDS.containsKey(compared.operator())) {
                subject = compared.left();
                key = WORDS.get(compared.operator());
                amount = compiler.compile(compared.right())
                        .finite(compiler.at(part))
                        .number();
            } else if (part instanceof Syntax.Unary not) {
                subject = not.operand();
                key = "no-flag";
            }
            if (subject instanceof Syntax.Name name && labels.containsKey(name.path())) {
                clauses.add(new Need(
                        compiler.compile(part).test(), "engine.needs." + key, labels.get(name.path()), amount));
            }
        }
    }

    @Override
    public boolean holds(WorldView world, Data given) {
        return condition.holds(world, given);
    }

    @Override
    public Text whyNot(WorldView view, Data given) {
        World world = (World) view;
        for (Need clause : clauses) {
            try {
                if (!clause.test().of(world, given)) {
                    double amount =
                            clause.amount() == null ? 0 : clause.amount().of(world, given);
                    return Text.of(clause.key(), "label", clause.label().text(world), "amount", amount);
                }
            } catch (Mistake guardedByAnEarlierClause) {
                break;
            }
        }
        return GENERIC;
    }
}
