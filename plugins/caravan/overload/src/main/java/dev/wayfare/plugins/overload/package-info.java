/** Shedding a load that is too heavy. */
@NullMarked
package dev.wayfare.plugins.overload;

import org.jspecify.annotations.NullMarked;
