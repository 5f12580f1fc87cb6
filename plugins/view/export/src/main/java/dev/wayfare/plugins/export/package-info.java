/** Makes one game into something to give to players. */
@NullMarked
package dev.wayfare.plugins.export;

import org.jspecify.annotations.NullMarked;
