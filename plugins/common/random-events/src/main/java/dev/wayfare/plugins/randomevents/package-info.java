/** Small gains and losses that come by chance. */
@NullMarked
package dev.wayfare.plugins.randomevents;

import org.jspecify.annotations.NullMarked;
