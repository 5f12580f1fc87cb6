package dev.wayfare.plugins.brawl;

import dev.wayfare.api.EventKey;
import dev.wayfare.api.Field;
import dev.wayfare.api.Setup;
import dev.wayfare.plugins.actors.Actors;
import java.util.Locale;
import java.util.Optional;

/** The functions with which formulas read the fight. */
final class Senses {
    record Owned(int actor, @Field(refers = "props") String prop) {}

    /** The distance to a foe when there is none. */
    private static final double FAR = 1_000_000;

    private Senses() {}

    static void addTo(Setup setup, Arena arena) {
        setup.function(
                "foe_distance",
                Actors.Ref.class,
                Double.class,
                (view, ref) -> arena.nearestFoe(view, ref.actor())
                        .map(foe ->
                                Math.abs(foe.x() - arena.body(view, ref.actor()).x()))
                        .orElse(FAR));
        setup.function(
                "foe_height",
                Actors.Ref.class,
                Double.class,
                (view, ref) -> arena.nearestFoe(view, ref.actor())
                        .map(foe -> foe.y() - arena.body(view, ref.actor()).y())
                        .orElse(0.0));
        setup.function(
                "state",
                Actors.Ref.class,
                String.class,
                (view, ref) -> arena.state(view, ref.actor()).name().toLowerCase(Locale.ROOT));
        setup.function("using", Actors.Ref.class, String.class, (view, ref) -> arena.using(view, ref.actor()));
        setup.function(
                "ticks_left",
                Actors.Ref.class,
                Integer.class,
                (view, ref) -> Optional.ofNullable(arena.deed(view, ref.actor()))
                        .map(arena::left)
                        .orElse(0));
        setup.function(
                "ready", Verbs.Use.class, Boolean.class, (view, use) -> arena.isReady(view, use.actor(), use.skill()));
        setup.function(
                "props",
                Owned.class,
                Integer.class,
                (view, owned) -> arena.props(view, owned.actor(), owned.prop()).size());
        setup.function(
                "owner",
                Actors.Ref.class,
                Integer.class,
                (view, ref) -> arena.role(view, ref.actor()).owner());
        setup.function(
                "stage",
                EventKey.Nothing.class,
                Integer.class,
                (view, none) -> arena.outing(view).stage());
    }
}
