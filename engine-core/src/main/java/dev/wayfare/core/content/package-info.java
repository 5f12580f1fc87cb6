/** Merges the mods' content, binds it to the records that plugins declare, and links its formulas, texts and pages. */
@NullMarked
package dev.wayfare.core.content;

import org.jspecify.annotations.NullMarked;
