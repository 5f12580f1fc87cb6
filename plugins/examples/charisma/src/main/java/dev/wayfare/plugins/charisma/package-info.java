/** An example of an add-on in Java. */
@NullMarked
package dev.wayfare.plugins.charisma;

import org.jspecify.annotations.NullMarked;
