/** The keeping of a player's games: autosaves, named saves and profiles in a store. */
@NullMarked
package dev.wayfare.core.store;

import org.jspecify.annotations.NullMarked;
