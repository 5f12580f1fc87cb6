/** The side of a player's own machine: {@code wayfare join}, and {@code wayfare play --sync}. */
@NullMarked
package dev.wayfare.plugins.client;

import org.jspecify.annotations.NullMarked;
