package dev.wayfare.plugins.terminal;

import dev.wayfare.api.Choice;
import dev.wayfare.api.Text;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * What the player is being asked.
 *
 * @param typed takes a typed number, where the question is for one rather than for an item
 */
record Question(
        String title,
        String text,
        List<Item> items,
        @Nullable Consumer<String> typed) {
    /** Something to pick, and what picking it does. */
    record Item(Choice choice, Runnable pick) {}

    static Item item(String ownKey, Runnable pick) {
        return new Item(Choice.of(ownKey, Text.of("terminal." + ownKey)), pick);
    }
}
