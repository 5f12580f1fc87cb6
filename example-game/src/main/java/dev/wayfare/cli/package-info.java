/** The {@code wayfare} command line. */
@NullMarked
package dev.wayfare.cli;

import org.jspecify.annotations.NullMarked;
