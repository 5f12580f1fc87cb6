/** Meetings with gangs on the road. */
@NullMarked
package dev.wayfare.plugins.bandits;

import org.jspecify.annotations.NullMarked;
