/** Reads and checks scripts, and writes them as content. Nothing here runs in a game. */
@NullMarked
package dev.wayfare.plugins.yarn.script;

import org.jspecify.annotations.NullMarked;
