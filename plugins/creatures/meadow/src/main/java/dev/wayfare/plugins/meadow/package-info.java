/** The browser's drawing of creatures. It changes nothing in a game. */
@NullMarked
package dev.wayfare.plugins.meadow;

import org.jspecify.annotations.NullMarked;
