/** A map of towns to travel between. */
@NullMarked
package dev.wayfare.plugins.towns;

import org.jspecify.annotations.NullMarked;
