/** The fight as the browser draws it. */
@NullMarked
package dev.wayfare.plugins.stage;

import org.jspecify.annotations.NullMarked;
