/** What authors and their tools use: the inspector, the console, reloading, and schemas. */
@NullMarked
package dev.wayfare.core.tools;

import org.jspecify.annotations.NullMarked;
