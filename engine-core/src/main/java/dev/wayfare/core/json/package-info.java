/** JSON as people type it: trees that remember where each part was written, and mistakes that point there. */
@NullMarked
package dev.wayfare.core.json;

import org.jspecify.annotations.NullMarked;
