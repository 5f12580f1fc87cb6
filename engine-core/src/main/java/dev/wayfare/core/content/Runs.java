package dev.wayfare.core.content;

import dev.wayfare.api.Effect;
import dev.wayfare.core.formula.Column;
import dev.wayfare.core.formula.Entities;
import dev.wayfare.core.formula.Scope;
import dev.wayfare.core.json.Node;
import dev.wayfare.core.json.Spot;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Which entries' effects run which others, where that is known at load, to refuse those that run themselves. */
final class Runs {
    private static final int DEEPEST = 64;

    /** The effects that an entry has written in a field. */
    private record Runner(String entry, int place, List<Call> calls) {}

    private record Call(@Nullable Effect target, Spot spot) {}

    private final IdentityHashMap<Effect, Runner> runners = new IdentityHashMap<>();
    private final List<Runner> inOrder = new ArrayList<>();
    private @Nullable Runner linking;

    @Nullable
    Effect bind(Entities of, Node node, Site site, Binder binder) {
        String id = site.entry().substring(site.entry().indexOf('/') + 1);
        Runner runner = new Runner(
                site.entry(),
                site.entry().equals(Site.entry(of.id, id)) ? of.place(id, node.at()) : -1,
                new ArrayList<>());
        site.links().add(scope -> linking(runner, scope));
        Effect effect = binder.bind(Effect.class, node, site);
        site.links().add(scope -> linking(null, scope));
        runners.put(effect, runner);
        inOrder.add(runner);
        return effect;
    }

    private Scope linking(@Nullable Runner runner, Scope scope) {
        linking = runner;
        return scope;
    }

    /** See {@link Symbols#runs}. */
    void note(Column.Effects column, int place, Spot use) {
        int at = linking == null || place >= 0 ? place : linking.place();
        if (linking != null && at >= 0 && at < column.effects().size()) {
            linking.calls().add(new Call(column.effects().get(at), use));
        }
    }

    void check(Findings findings) {
        IdentityHashMap<Runner, Boolean> open = new IdentityHashMap<>();
        inOrder.forEach(runner -> follow(runner, open, 0, findings));
    }

    private void follow(Runner runner, IdentityHashMap<Runner, Boolean> open, int depth, Findings findings) {
        if (depth > DEEPEST || open.putIfAbsent(runner, true) != null) {
            return;
        }
        for (Call call : runner.calls()) {
            Runner target = runners.get(call.target());
            if (target != null && open.getOrDefault(target, false)) {
                findings.add(
                        runner.entry(),
                        call.spot()
                                .mistake("this runs itself, since it leads back to the effects of " + target.entry()));
            } else if (target != null) {
                follow(target, open, depth + 1, findings);
            }
        }
        open.put(runner, false);
    }
}
