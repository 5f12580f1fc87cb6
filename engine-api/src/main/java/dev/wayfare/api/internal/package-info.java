/** What the API shares with the engine alone. It may change in any release. */
@NullMarked
package dev.wayfare.api.internal;

import org.jspecify.annotations.NullMarked;
