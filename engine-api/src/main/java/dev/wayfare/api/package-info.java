/**
 * Everything that a plugin or a host touches.
 *
 * <p>A plugin starts at {@link dev.wayfare.api.GamePlugin}, registers with {@link dev.wayfare.api.Setup} and changes
 * a {@link dev.wayfare.api.WorldState}. A host starts at {@link dev.wayfare.api.Engine} and drives a
 * {@link dev.wayfare.api.Game}. Implement only the three extension points: {@code GamePlugin}, {@code FrontEnd} and
 * {@code Bot}. The engine implements the other interfaces, and may add methods to them.
 */
@NullMarked
package dev.wayfare.api;

import org.jspecify.annotations.NullMarked;
