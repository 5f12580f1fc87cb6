/** Actions that content offers to the player. */
@NullMarked
package dev.wayfare.plugins.actions;

import org.jspecify.annotations.NullMarked;
