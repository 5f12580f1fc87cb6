/** Turns texts into words, in the nearest language that has them. */
@NullMarked
package dev.wayfare.core.text;

import org.jspecify.annotations.NullMarked;
