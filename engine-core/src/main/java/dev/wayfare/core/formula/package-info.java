/** The formula language: parsed, checked, and compiled to closures over a world. */
@NullMarked
package dev.wayfare.core.formula;

import org.jspecify.annotations.NullMarked;
