/** Plays any setting in a terminal, or by numbered lines where there is none. */
@NullMarked
package dev.wayfare.plugins.terminal;

import org.jspecify.annotations.NullMarked;
