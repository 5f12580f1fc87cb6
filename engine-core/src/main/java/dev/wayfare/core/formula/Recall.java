package dev.wayfare.core.formula;

import dev.wayfare.core.json.Spot;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Compiles the functions that ask what has become of a page of {@code dialogs.json}. */
final class Recall {
    static final Set<String> NAMES = Set.of("seen", "times_seen", "chose");

    private Recall() {}

    /** Nothing, unless it is such a call and names such a page. */
    static Optional<Code> of(Syntax.Call call, Compiler compiler) {
        String name = call.name().path();
        List<String> ids = call.arguments().stream()
                .map(argument ->
                        argument instanceof Syntax.Literal literal && literal.value() instanceof String id ? id : "")
                .toList();
        if (!NAMES.contains(name) || ids.size() != (name.equals("chose") ? 2 : 1)) {
            return Optional.empty();
        }
        Spot last = compiler.at(call.arguments().get(ids.size() - 1));
        return compiler.symbols
                .tally(ids.get(0), ids.size() > 1 ? ids.get(1) : null, last)
                .map(counter -> {
                    compiler.reads.other();
                    int slot = counter.index();
                    return name.equals("times_seen")
                            ? Code.ofNumber((w, g) -> w.number(slot))
                            : Code.ofFlag((w, g) -> w.number(slot) > 0);
                });
    }
}
