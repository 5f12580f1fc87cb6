/** What real time brings, whether or not anyone is playing. */
@NullMarked
package dev.wayfare.plugins.timeaway;

import org.jspecify.annotations.NullMarked;
