package dev.wayfare.plugins.terminal;

import dev.wayfare.api.Choice;
import dev.wayfare.api.Text;
import java.util.List;
import java.util.function.Consumer;
import org.jline.utils.AttributedString;
import org.jspecify.annotations.Nullable;

/**
 * What the player is being asked.
 *
 * @param typed takes a typed word or number, where the question is for one rather than for an item
 */
record Question(
        String title,
        AttributedString styled,
        List<Item> items,
        @Nullable Consumer<String> typed) {
    Question(String title, String text, List<Item> items, @Nullable Consumer<String> typed) {
        this(title, new AttributedString(text), items, typed);
    }

    String text() {
        return styled.toString();
    }

    /** Something to pick, and what picking it does. */
    record Item(Choice choice, Runnable pick) {}

    static Item item(String ownKey, Runnable pick) {
        return new Item(Choice.of(ownKey, Text.of("terminal." + ownKey)), pick);
    }
}
