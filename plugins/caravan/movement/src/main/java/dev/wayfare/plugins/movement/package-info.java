/** Travel towards a target, and the passing days. */
@NullMarked
package dev.wayfare.plugins.movement;

import org.jspecify.annotations.NullMarked;
