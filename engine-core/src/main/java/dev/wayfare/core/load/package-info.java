/** Loads a setting so that a bad mod stops only itself. */
@NullMarked
package dev.wayfare.core.load;

import org.jspecify.annotations.NullMarked;
