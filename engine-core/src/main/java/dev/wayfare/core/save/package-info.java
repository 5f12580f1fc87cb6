/** A world as plain data: its hash, its save file, and the way back. */
@NullMarked
package dev.wayfare.core.save;

import org.jspecify.annotations.NullMarked;
