/** Endings, and the last screen. */
@NullMarked
package dev.wayfare.plugins.deathcheck;

import org.jspecify.annotations.NullMarked;
