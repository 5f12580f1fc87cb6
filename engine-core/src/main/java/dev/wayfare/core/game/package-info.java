/** What stands behind the API's catalog, engine, game and session. Internal. */
@NullMarked
package dev.wayfare.core.game;

import org.jspecify.annotations.NullMarked;
