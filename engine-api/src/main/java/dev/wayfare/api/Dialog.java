package dev.wayfare.api;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A page as a plugin builds it: words, and choices with their effects. It is never saved. Each method returns a new
 * dialog. A page that leaves no choice open is a fault.
 *
 * @param image a path under some mod's {@code assets/}
 */
public record Dialog(@Nullable Text title, @Nullable String image, Text text, List<Option> options) {
    /** A choice and what taking it does. The page closes, unless the effect opens it again. */
    public record Option(Choice choice, Consumer<WorldState> effect) {}

    public Dialog {
        options = List.copyOf(options);
    }

    /** A page with no choices yet. */
    public static Dialog saying(Text text) {
        return new Dialog(null, null, text, List.of());
    }

    /** Sets the title. */
    public Dialog titled(@Nullable Text newTitle) {
        return new Dialog(newTitle, image, text, options);
    }

    /** Sets the image. */
    public Dialog picturing(@Nullable String newImage) {
        return new Dialog(title, newImage, text, options);
    }

    /** Adds a choice that only closes the page. */
    public Dialog choice(String id, Text label) {
        return choice(id, label, world -> {});
    }

    /** Adds a choice at the end, in place of any with the same id. */
    public Dialog choice(String id, Text label, Consumer<WorldState> effect) {
        return append(new Option(Choice.of(id, label), effect));
    }

    /** Adds a choice that shows its odds and then rolls exactly those. */
    public Dialog risk(
            String id, Text label, Breakdown odds, Consumer<WorldState> success, Consumer<WorldState> failure) {
        Breakdown chance = odds.clamp(0, 1);
        return append(new Option(
                new Choice(id, label, null, null, chance),
                world -> (world.roll(chance) ? success : failure).accept(world)));
    }

    /** Locks the last choice, with a reason, unless the condition holds. */
    public Dialog lockedUnless(boolean condition, Text reason) {
        return condition ? this : lock(lastId(), reason);
    }

    /** Says beside the last choice what it will cost or bring. */
    public Dialog hinting(Text hint) {
        return change(lastId(), old -> new Choice(old.id(), old.text(), hint, old.lock(), old.odds()));
    }

    /** Moves the last choice in front of another, if that one is there. */
    public Dialog before(String id) {
        List<Option> moved = new ArrayList<>(options);
        for (int i = 0; i < options.size(); i++) {
            if (options.get(i).choice().id().equals(id)) {
                Collections.rotate(moved.subList(i, moved.size()), 1);
            }
        }
        return with(moved);
    }

    /** Locks a choice, if it is there. */
    public Dialog lock(String id, Text reason) {
        return change(id, old -> old.locked(reason));
    }

    /** Removes a choice, if it is there. */
    public Dialog without(String id) {
        return with(options.stream().filter(o -> !o.choice().id().equals(id)).toList());
    }

    private Dialog append(Option option) {
        Option[] longer = new Option[options.size() + 1];
        for (int i = 0; i < options.size(); i++) {
            longer[i] = options.get(i);
            if (longer[i].choice().id().equals(option.choice().id())) {
                return without(option.choice().id()).append(option);
            }
        }
        longer[options.size()] = option;
        return with(List.of(longer));
    }

    private Dialog change(String id, UnaryOperator<Choice> change) {
        Option[] changed = new Option[options.size()];
        for (int i = 0; i < changed.length; i++) {
            Option old = options.get(i);
            changed[i] = old.choice().id().equals(id) ? new Option(change.apply(old.choice()), old.effect()) : old;
        }
        return with(List.of(changed));
    }

    private Dialog with(List<Option> newOptions) {
        return new Dialog(title, image, text, newOptions);
    }

    private String lastId() {
        if (options.isEmpty()) {
            throw new IllegalStateException("add a choice first");
        }
        return options.get(options.size() - 1).choice().id();
    }
}
