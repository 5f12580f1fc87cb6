package dev.wayfare.plugins.creatures;

import dev.wayfare.api.Action;
import dev.wayfare.api.Choice;
import dev.wayfare.api.Dialog;
import dev.wayfare.api.DialogKey;
import dev.wayfare.api.EventKey;
import dev.wayfare.api.Input;
import dev.wayfare.api.Setup;
import dev.wayfare.api.Text;
import dev.wayfare.api.WorldState;
import dev.wayfare.api.WorldView;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Who lives in the home: the player takes one along, lets one go, and makes room when it is over full. */
record Household(Creatures creatures, Creatures.Rules rules) {
    private static final DialogKey<EventKey.Nothing> FULL = DialogKey.of("creatures-full", EventKey.Nothing.class);

    void addTo(Setup setup) {
        setup.action("companion", (view, player) -> offer(view, "creatures.companion"), (world, act) -> {
            Home home = creatures.home(world);
            world.set(Creatures.HOME, new Home(home.pets(), place(world, act), home.codex()));
        });
        setup.action(
                "release",
                (view, player) -> offer(view, "creatures.release"),
                (world, act) -> release(world, place(world, act)));
        if (rules.journal()) {
            setup.dialog(FULL, (view, nothing) -> crowded(view));
        }
    }

    /** With no journal, one that finds the home full only joins the codex. */
    void welcome(WorldState world, String seed, int level) {
        Home home = creatures.journal().noting(world, seed, true);
        List<Home.Pet> pets = new ArrayList<>(home.pets());
        if (pets.size() < rules.room() || rules.journal()) {
            pets.add(new Home.Pet(seed, level, 0, 0).cheered(rules.happiness()));
        }
        world.set(Creatures.HOME, home.withPets(pets));
        if (rules.journal() && pets.size() > rules.room()) {
            world.open(FULL, new EventKey.Nothing());
        }
    }

    private Dialog crowded(WorldView view) {
        Dialog page =
                Dialog.saying(Text.of("creatures.full", "room", rules.room())).titled(Text.of("creatures.release"));
        List<Integer> places = new ArrayList<>(others(view));
        Collections.reverse(places);
        for (int place : places) {
            Choice choice = choice(view, place);
            page = page.choice(choice.id(), choice.text(), world -> release(world, place));
        }
        return page;
    }

    private void release(WorldState world, int place) {
        Home home = creatures.home(world);
        Creatures.About about =
                Creatures.about(creatures.creature(world, home.pets().get(place)));
        creatures.journal().name(world, about.seed(), "");
        world.set(Creatures.HOME, home.without(place));
        world.emit(Creatures.RELEASED, about);
    }

    /** The places of all but the companion. */
    private List<Integer> others(WorldView view) {
        Home home = creatures.home(view);
        return IntStream.range(0, home.pets().size())
                .filter(place -> place != home.companion())
                .boxed()
                .toList();
    }

    private Choice choice(WorldView view, int place) {
        return Choice.of(
                creatures.journal().idAt(view, place),
                Portraits.title(
                        view,
                        creatures.creature(view, creatures.home(view).pets().get(place))));
    }

    private Optional<Action> offer(WorldView view, String key) {
        List<Choice> choices =
                others(view).stream().map(place -> choice(view, place)).toList();
        return choices.isEmpty()
                ? Optional.empty()
                : Optional.of(Action.of(Text.of(key), new Action.OneOf("pet", Text.of(key), choices)));
    }

    private int place(WorldView view, Input.Act act) {
        return others(view).stream()
                .filter(place -> creatures
                        .journal()
                        .idAt(view, place)
                        .equals(act.arguments().get("pet")))
                .findFirst()
                .orElseThrow();
    }
}
