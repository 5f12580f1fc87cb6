/** Creatures that are a pure function of a seed string, and the player's collection of them. */
@NullMarked
package dev.wayfare.plugins.creatures;

import org.jspecify.annotations.NullMarked;
