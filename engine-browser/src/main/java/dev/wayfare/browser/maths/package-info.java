/** The results of the JVM's StrictMath, to the bit, from arithmetic that is the same everywhere. */
@NullMarked
package dev.wayfare.browser.maths;

import org.jspecify.annotations.NullMarked;
