/** A side-scrolling fight between actors. Lengths are in units with x to the right and y up, and times are in each actor's own ticks. */
@NullMarked
package dev.wayfare.plugins.brawl;

import org.jspecify.annotations.NullMarked;
