package dev.wayfare.core.world;

import static java.util.Objects.requireNonNull;

import dev.wayfare.api.Action;
import dev.wayfare.api.Game;
import dev.wayfare.api.Panel;
import dev.wayfare.api.Problem;
import dev.wayfare.api.Text;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/** Asks plugins what to show. Looking changes nothing, so one that fails here is named in place of what it owed. */
public final class Display {
    private Display() {}

    /** See {@link Game#actions}. */
    public static Map<String, Action> actions(Loop loop, int player) {
        return loop.known(player).orElseGet(() -> ask(loop, player));
    }

    private static Map<String, Action> ask(Loop loop, int player) {
        World world = loop.world();
        Map<String, Action> actions = new LinkedHashMap<>();
        if (loop.takesActions()) {
            world.rules.actions.forEach((id, offer) -> look(
                            world,
                            offer.mod(),
                            () -> offer.code().offer().apply(world, player),
                            why -> new Action(Text.verbatim(id), List.of(), why))
                    .ifPresent(action -> actions.put(id, action)));
        }
        return Collections.unmodifiableMap(actions);
    }

    /** See {@link Game#panels}. */
    public static Map<String, Panel> panels(Loop loop, int player) {
        World world = loop.world();
        Map<String, Panel> panels = new LinkedHashMap<>();
        panels.put("log", new Panel.Log(world.logAfter(0)));
        panels.put("actions", new Panel.Actions(actions(loop, player)));
        world.rules.panels.forEach((id, panel) -> Display.<Panel>look(
                        world,
                        panel.mod(),
                        () -> panel.code().apply(world, player),
                        why -> new Panel.Cards(null, List.of(new Panel.Card(null, null, why))))
                .ifPresent(shown -> panels.put(id, shown)));
        return Collections.unmodifiableMap(panels);
    }

    static Text broken(Problem fault) {
        return Text.of("engine.broken", "mod", String.valueOf(fault.mod()), "message", fault.message());
    }

    private static <T> Optional<T> look(World world, int mod, Supplier<Optional<T>> code, Function<Text, T> standIn) {
        world.mod = mod;
        try {
            return requireNonNull(world.looking(code));
        } catch (Throwable thrown) {
            return Optional.of(standIn.apply(broken(Faults.of(world, thrown).problem())));
        }
    }
}
