/** {@code wayfare serve}: the browser front end for many people, with their saves in one SQLite file. */
@NullMarked
package dev.wayfare.plugins.server;

import org.jspecify.annotations.NullMarked;
