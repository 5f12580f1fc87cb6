package dev.wayfare.api;

import org.jspecify.annotations.Nullable;

/**
 * Who says the words of a page. A {@link Prompt} with no title of its own has this name as its title.
 *
 * @param portrait a path for {@link Engine#asset}, to be shown whole
 */
public record Speaker(Text name, @Nullable String portrait) {}
