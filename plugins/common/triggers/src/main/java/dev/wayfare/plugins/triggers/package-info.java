/** Effects that run at events. */
@NullMarked
package dev.wayfare.plugins.triggers;

import org.jspecify.annotations.NullMarked;
