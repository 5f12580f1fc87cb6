package dev.wayfare.plugins.yarn;

import dev.wayfare.api.Data;
import dev.wayfare.api.Text;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where a conversation waits, as it is saved with its page. It holds names and no index, so it outlasts an edit.
 *
 * @param at a member of the page's title, a slash, and the marks of the step that waits, with spaces between. It has none
 *     if the conversation is over
 * @param said null if it is just the lines that stand before that step
 * @param returns for each detour that is under way, {@code TITLE/MEMBER/MARK}
 * @param names the roles, the event and the random numbers that are in scope
 */
record Place(
        String at,
        @Nullable List<Text> said,
        @Nullable List<String> returns,
        @Nullable Data names) {}
