/** Wild creatures: meeting one, and trying to catch it. */
@NullMarked
package dev.wayfare.plugins.wilds;

import org.jspecify.annotations.NullMarked;
