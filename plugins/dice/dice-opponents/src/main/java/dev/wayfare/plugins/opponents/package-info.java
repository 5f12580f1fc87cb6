/** Opponents at the dice table. They see the position, and never the physics. */
@NullMarked
package dev.wayfare.plugins.opponents;

import org.jspecify.annotations.NullMarked;
