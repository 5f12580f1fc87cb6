package dev.wayfare.core.content;

import dev.wayfare.core.formula.Scope;
import dev.wayfare.core.formula.Type;
import dev.wayfare.core.json.Cause;
import dev.wayfare.core.json.Mistake;
import dev.wayfare.core.json.Spelling;
import dev.wayfare.core.json.Spot;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Checks that every user of a page or a value supplies the names that it takes from its users: see {@link Scope}. */
final class Templates {
    private record Use(
            String what,
            String id,
            Map<String, Type> needs,
            Scope scope,
            Spot spot,
            @Nullable String entry) {}

    private final Findings findings;
    private final List<Use> uses = new ArrayList<>();

    Templates(Findings findings) {
        this.findings = findings;
    }

    /** Notes a use. {@code needs} may still grow. */
    void use(String what, String id, Map<String, Type> needs, Scope scope, Spot spot, @Nullable String entry) {
        uses.add(new Use(what, id, needs, scope, spot, entry));
    }

    void check() {
        // A user that is itself a page or a value passes a need on to its own users, so go on until none is new.
        for (boolean grew = true; grew; ) {
            grew = false;
            for (int i = uses.size() - 1; i >= 0; i--) {
                Use use = uses.get(i);
                int before = use.scope().needs().size();
                List.copyOf(use.needs().keySet()).forEach(use.scope()::use);
                grew |= use.scope().needs().size() > before;
            }
        }
        for (Use use : uses) {
            new TreeMap<>(use.needs())
                    .entrySet().stream()
                            .filter(need -> use.scope().use(need.getKey()) != need.getValue()
                                    && use.scope().peek(need.getKey()) != Type.UNKNOWN)
                            .findFirst()
                            .ifPresent(need -> findings.add(use.entry(), unmet(use, need.getKey(), need.getValue())));
        }
    }

    private static Mistake unmet(Use use, String name, Type type) {
        String fix = name.contains(".") ? "Use it only where that is in scope" : "Set it first, with let";
        return use.spot()
                .mistake("the " + use.what() + " " + Spelling.quote(use.id()) + " needs " + Spelling.quote(name) + " ("
                        + type + "), which is not known here. " + fix)
                .lacking(Cause.Kind.NO_NAME, name, List.of());
    }
}
