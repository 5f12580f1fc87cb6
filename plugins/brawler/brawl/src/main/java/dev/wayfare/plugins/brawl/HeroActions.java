package dev.wayfare.plugins.brawl;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.wayfare.api.Action;
import dev.wayfare.api.Choice;
import dev.wayfare.api.Phrase;
import dev.wayfare.api.Text;
import dev.wayfare.api.WorldView;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What a player may do with their hero, with whatever they may not do locked and its reason given. */
final class HeroActions {
    private final Arena arena;
    private final Book book;

    HeroActions(Arena arena) {
        this.arena = arena;
        book = arena.book();
    }

    static Action of(String action, String argument, List<Choice> choices) {
        return Action.of(Text.of("brawl.action." + action), oneOf(argument, choices));
    }

    private static Action.OneOf oneOf(String argument, List<Choice> choices) {
        return new Action.OneOf(argument, Text.of("brawl.argument." + argument), choices);
    }

    private static <T> List<Choice> choices(Map<String, T> entries, BiFunction<String, T, @Nullable Choice> choice) {
        List<Choice> choices = new ArrayList<>();
        entries.forEach(
                (id, entry) -> Optional.ofNullable(choice.apply(id, entry)).ifPresent(choices::add));
        return choices;
    }

    private static @Nullable Text words(@Nullable Phrase phrase, WorldView view) {
        return phrase == null ? null : phrase.text(view);
    }

    /** A hero is changed only at home. A player who has none may take one anywhere. */
    Optional<Action> hero(WorldView view, int player) {
        Outing outing = arena.outing(view);
        List<String> free = arena.freeHeroes(view);
        return player > book.rules().players() || (outing.hero(player) != 0 && arena.level(view) != null)
                ? Optional.empty()
                : Optional.of(of(
                        "hero",
                        "hero",
                        choices(
                                book.heroes(),
                                (id, hero) -> new Choice(
                                        id,
                                        hero.name().text(view),
                                        hero.about().text(view),
                                        free.contains(id) ? null : Text.of("brawl.no.taken"),
                                        null))));
    }

    /** A guest may leave at home. The first player may do it for one who has gone. */
    Optional<Action> leave(WorldView view, int player) {
        List<Choice> guests = IntStream.rangeClosed(
                        2, arena.outing(view).party().size())
                .filter(guest -> arena.outing(view).hero(guest) != 0 && (player == 1 || player == guest))
                .mapToObj(guest -> Choice.of(String.valueOf(guest), Text.of("brawl.player", "player", guest)))
                .toList();
        return guests.isEmpty() || arena.level(view) != null
                ? Optional.empty()
                : Optional.of(of("leave", "player", guests));
    }

    Action steer() {
        return Action.of(
                Text.of("brawl.action.steer"), new Action.Range("pace", Text.of("brawl.argument.pace"), -2, 2, true));
    }

    /** Never locked: a press that cannot be carried out soon is forgotten. */
    Action press(WorldView view, int actor) {
        return of(
                "press",
                "button",
                choices(buttons(view, actor), (button, what) -> Choice.of(button, name(view, what, button))));
    }

    /** What each button tells a hero to do. */
    Map<String, String> buttons(WorldView view, int actor) {
        String kind = arena.role(view, actor).kind();
        Map<String, String> buttons = new LinkedHashMap<>();
        buttons.put("jump", Timers.JUMP);
        buttons.put("drop", Timers.DROP);
        Book.Hero hero = requireNonNull(book.heroes().get(kind));
        buttons.put("attack", hero.attack());
        List<String> carried = arena.carried(view, kind);
        carried.forEach(skill -> buttons.put("skill-" + (carried.indexOf(skill) + 1), skill));
        buttons.put("ultimate", hero.ultimate());
        return buttons;
    }

    private Text name(WorldView view, String id, String button) {
        Skill skill = book.skills().get(id);
        return skill == null
                ? Text.of("brawl.button." + button)
                : requireNonNullElse(words(skill.name(), view), Text.verbatim(id));
    }

    Action equip(WorldView view) {
        return of(
                "equip",
                "item",
                choices(
                        book.items(),
                        (id, item) -> item.slot() == null
                                        || arena.progress(view).count(id) == 0
                                ? null
                                : new Choice(id, item.name().text(view), words(item.about(), view), null, null)));
    }

    Action unequip(WorldView view, int actor) {
        Map<String, String> worn =
                arena.progress(view).career(arena.role(view, actor).kind()).worn();
        return of(
                "unequip",
                "slot",
                choices(
                        book.slots(),
                        (id, slot) ->
                                worn.containsKey(id) ? Choice.of(id, slot.name().text(view)) : null));
    }

    Action craft(WorldView view) {
        return of("craft", "item", choices(book.items(), (id, item) -> {
            Text lack = item.recipe().entrySet().stream()
                    .filter(part -> arena.progress(view).count(part.getKey()) < part.getValue())
                    .findFirst()
                    .map(part -> Text.of(
                            "brawl.no.parts",
                            "item",
                            requireNonNull(book.items().get(part.getKey()))
                                    .name()
                                    .text(view),
                            "count",
                            part.getValue() - arena.progress(view).count(part.getKey())))
                    .orElse(null);
            return item.recipe().isEmpty()
                    ? null
                    : new Choice(id, item.name().text(view), words(item.about(), view), lack, null);
        }));
    }

    Action learn(WorldView view, int actor) {
        List<String> learnt =
                arena.progress(view).career(arena.role(view, actor).kind()).talents();
        boolean hasPoint = arena.points(view, actor) > 0;
        return of("learn", "talent", choices(book.talents(), (id, talent) -> {
            Book.Talent first = talent.needs() == null || learnt.contains(talent.needs())
                    ? null
                    : book.talents().get(talent.needs());
            Text lock = learnt.contains(id)
                    ? Text.of("brawl.no.learnt")
                    : first != null
                            ? Text.of("brawl.no.first", "talent", first.name().text(view))
                            : hasPoint ? null : Text.of("brawl.no.points");
            return new Choice(id, talent.name().text(view), talent.about().text(view), lock, null);
        }));
    }

    Action carry(WorldView view, int actor) {
        String kind = arena.role(view, actor).kind();
        int places = arena.carried(view, kind).size();
        return Action.of(
                Text.of("brawl.action.carry"),
                oneOf(
                        "skill",
                        arena.known(view, kind).stream()
                                .map(id -> Choice.of(id, name(view, id, "")))
                                .toList()),
                new Action.Range("place", Text.of("brawl.argument.place"), 1, Math.max(1, places), true));
    }
}
