package dev.wayfare.core.content;

import dev.wayfare.core.json.Source;
import dev.wayfare.core.json.Spelling;
import dev.wayfare.core.world.Rulebook;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** The events, pages, panels and actions that plugins have hooked on to by name, to warn of those that nothing has. */
final class Seams {
    enum Space {
        EVENT,
        PAGE,
        PANEL,
        ACTION
    }

    private record Hook(String mod, Space space, String name) {}

    private final Set<Hook> hooks = new LinkedHashSet<>();

    void hook(String mod, Space space, String name) {
        hooks.add(new Hook(mod, space, name));
    }

    /** A mod that is meant for any game may well name what this one lacks, so it is warned only of what looks like a slip. */
    void check(Rulebook rules, EventNames events, Dormancy dormancy, Findings findings) {
        // Where content has named the event, the warning is at that place.
        Set<String> heardByContent = events.heardByContent();
        Set<String> panels = new HashSet<>(rules.panels.keySet());
        panels.addAll(List.of("log", "actions"));
        for (Hook hook : hooks) {
            Set<String> known = switch (hook.space()) {
                case EVENT -> events.known();
                case PAGE -> rules.pages.keySet();
                case PANEL -> panels;
                case ACTION -> rules.actions.keySet();
            };
            if (!known.contains(hook.name())
                    && !heardByContent.contains(hook.name())
                    && (dormancy.isMadeForThisGame(hook.mod())
                            || Spelling.nearest(hook.name(), known).isPresent())) {
                String what = hook.space().name().toLowerCase(Locale.ROOT);
                findings.missing(
                        Source.codeOf(hook.mod()),
                        () -> "its code names the " + what + " " + Spelling.quote(hook.name()) + ", which no mod has."
                                + Spelling.suggest(hook.name(), known)
                                + (hook.space() == Space.EVENT
                                        ? " A plugin declares its events with setup.emits."
                                        : ""));
            }
        }
    }
}
