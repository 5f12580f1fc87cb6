/** The running game: what stands behind the API's engine and game. */
@NullMarked
package dev.wayfare.core.game;

import org.jspecify.annotations.NullMarked;
