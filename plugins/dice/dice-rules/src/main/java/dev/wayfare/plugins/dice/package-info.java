/** A match of dice. The middle of the table is the origin, with x to the east, y to the north and z up. */
@NullMarked
package dev.wayfare.plugins.dice;

import org.jspecify.annotations.NullMarked;
