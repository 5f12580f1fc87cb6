/** Traders on the road and in towns. */
@NullMarked
package dev.wayfare.plugins.shops;

import org.jspecify.annotations.NullMarked;
