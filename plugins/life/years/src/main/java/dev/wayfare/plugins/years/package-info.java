/** Passing years, and what a life spends them on. */
@NullMarked
package dev.wayfare.plugins.years;

import org.jspecify.annotations.NullMarked;
