/** The state of a game and the steps that change it. It knows nothing of files, formulas or content. */
@NullMarked
package dev.wayfare.core.world;

import org.jspecify.annotations.NullMarked;
