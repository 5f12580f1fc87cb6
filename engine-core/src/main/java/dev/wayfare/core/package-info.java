/** The engine. A host needs only {@link dev.wayfare.core.Wayfare}; the packages below this one are internal. */
@NullMarked
package dev.wayfare.core;

import org.jspecify.annotations.NullMarked;
