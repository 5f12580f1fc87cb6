package dev.wayfare.api;

import java.util.List;

/**
 * A replay, played again.
 *
 * @param game as it stands at the end, or at the first step that differs. It is faulted if the recorded one was
 * @param problems a warning for each mod that is not as recorded, and an error if a step differs
 */
public record Playback(Game game, List<Problem> problems) {}
