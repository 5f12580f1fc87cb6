/** Sound effects and music from the files of a mod. */
@NullMarked
package dev.wayfare.plugins.sounds;

import org.jspecify.annotations.NullMarked;
