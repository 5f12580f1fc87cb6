/** Finds mods, reads their descriptors and files, chooses which play and in what order, and loads their code. */
@NullMarked
package dev.wayfare.core.mods;

import org.jspecify.annotations.NullMarked;
