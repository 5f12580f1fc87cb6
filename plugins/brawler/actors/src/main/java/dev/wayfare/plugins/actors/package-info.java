/** Many actors, each with a clock, attributes, meters, statuses and listeners of its own. It knows no genre. */
@NullMarked
package dev.wayfare.plugins.actors;

import org.jspecify.annotations.NullMarked;
