/** An example of a host with its own pictures, sound, achievements and save file. */
@NullMarked
package dev.wayfare.gdx;

import org.jspecify.annotations.NullMarked;
