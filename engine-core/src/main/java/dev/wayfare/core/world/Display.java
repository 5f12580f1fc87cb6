package dev.wayfare.core.world;

import static java.util.Objects.requireNonNull;

import dev.wayfare.api.Action;
import dev.wayfare.api.Game;
import dev.wayfare.api.Panel;
import dev.wayfare.api.Problem;
import dev.wayfare.api.Setup;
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
                            () -> ActionOffers.ask(world, id, offer, player),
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
        world.rules.panels.forEach((id, draws) -> draws.stream()
                .map(draw ->
                        Display.<Panel>look(world, draw.mod(), () -> draw.code().apply(world, player), Display::card))
                .filter(Optional::isPresent)
                .findFirst()
                .ifPresent(shown -> panels.put(id, shown.get())));
        world.rules.panelRevisions.forEach(
                (id, revisions) -> revisions.forEach(revision -> revise(world, player, id, revision, panels)));
        return Collections.unmodifiableMap(panels);
    }

    private static void revise(
            World world,
            int player,
            String id,
            Rulebook.Owned<Setup.Revision<Panel>> revision,
            Map<String, Panel> panels) {
        Panel old = panels.get(id);
        if (old != null) {
            Optional<Panel> revised =
                    look(world, revision.mod(), () -> revision.code().apply(world, player, old), why -> {
                        panels.put(id + "/" + world.rules.mods.get(revision.mod()), card(why));
                        return old;
                    });
            panels.compute(id, (unused, was) -> revised.orElse(null));
        }
    }

    private static Panel card(Text words) {
        return new Panel.Cards(null, List.of(new Panel.Card(null, null, words)));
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
