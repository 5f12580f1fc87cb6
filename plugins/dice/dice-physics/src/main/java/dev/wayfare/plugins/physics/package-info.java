/** Dice as rigid bodies. */
@NullMarked
package dev.wayfare.plugins.physics;

import org.jspecify.annotations.NullMarked;
