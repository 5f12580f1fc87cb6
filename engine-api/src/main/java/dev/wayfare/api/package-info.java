/**
 * Everything that a plugin or a host touches.
 *
 * <p>A plugin starts at {@link dev.wayfare.api.GamePlugin}, registers with {@link dev.wayfare.api.Setup} and changes
 * a {@link dev.wayfare.api.WorldState}. A host starts at {@link dev.wayfare.api.Engine} and drives a
 * {@link dev.wayfare.api.Game}. Implement only the extension points {@code GamePlugin}, {@code FrontEnd}, {@code Bot}
 * and {@code Format}, the functions that {@code Setup} takes, and {@code Store}, {@code Session}, {@code ToolContent} and
 * {@code Backdrop}: whatever a later release adds to those has a default. The engine implements the other interfaces, and
 * may add methods to them. A later release may also add constants to an enum and kinds to a sealed type, so give a
 * switch over one a default. A record keeps its components.
 */
@NullMarked
package dev.wayfare.api;

import org.jspecify.annotations.NullMarked;
