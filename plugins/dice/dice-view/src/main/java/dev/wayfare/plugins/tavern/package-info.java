/** The browser's drawing of the dice table. It changes nothing in a game. */
@NullMarked
package dev.wayfare.plugins.tavern;

import org.jspecify.annotations.NullMarked;
