/**
 * Everything that a plugin or a host touches.
 *
 * <p>A plugin starts at {@link dev.wayfare.api.GamePlugin}, registers with {@link dev.wayfare.api.Setup} and changes
 * a {@link dev.wayfare.api.WorldState}. A host starts at {@link dev.wayfare.api.Engine} and drives a
 * {@link dev.wayfare.api.Game}. Implement only the three extension points, {@code GamePlugin}, {@code FrontEnd} and
 * {@code Bot}, and {@code Store}, {@code Session} and {@code ToolContent}: whatever a later release adds to those has a default. The engine
 * implements the other interfaces, and may add methods to them. A later release may also add constants to an enum and
 * kinds to a sealed type, so give a switch over one a default. Where it adds a component to a record, the old
 * constructor stays.
 */
@NullMarked
package dev.wayfare.api;

import org.jspecify.annotations.NullMarked;
