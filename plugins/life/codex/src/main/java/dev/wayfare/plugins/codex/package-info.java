/** What has been met, kept from one game to the next. */
@NullMarked
package dev.wayfare.plugins.codex;

import org.jspecify.annotations.NullMarked;
