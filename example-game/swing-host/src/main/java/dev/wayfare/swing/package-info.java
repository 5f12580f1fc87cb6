/** An example of a host that draws a game by itself. */
@NullMarked
package dev.wayfare.swing;

import org.jspecify.annotations.NullMarked;
