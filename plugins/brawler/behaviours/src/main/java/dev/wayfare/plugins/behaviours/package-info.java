/** Behaviour trees for actors. */
@NullMarked
package dev.wayfare.plugins.behaviours;

import org.jspecify.annotations.NullMarked;
