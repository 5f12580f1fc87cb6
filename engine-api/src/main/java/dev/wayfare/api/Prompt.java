package dev.wayfare.api;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The open dialog, as a host shows it. Answer it with {@link Game#choose}. It is built again from the saved page when a
 * game is loaded.
 *
 * @param number tells this prompt from every other in the game, so that a late answer is refused
 * @param image a path for {@link Engine#asset}
 */
public record Prompt(
        long number,
        String page,
        @Nullable Text title,
        @Nullable String image,
        Text text,
        List<Choice> choices) {}
