/** What one life leaves to the next. */
@NullMarked
package dev.wayfare.plugins.legacy;

import org.jspecify.annotations.NullMarked;
