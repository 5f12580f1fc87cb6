/**
 * The results of the JVM's StrictMath, to the bit, from arithmetic that is the same everywhere.
 *
 * <p>The algorithms and their constants are those of fdlibm 5.3, by Sun Microsystems, whose notice is shipped as
 * {@code licenses/fdlibm.txt}. StrictMath is defined by their roundings, so the order of every sum and product matters.
 *
 * <p>For JavaScript's sake, the code works on ints where it can, and casts only values known to be in range.
 */
@NullMarked
package dev.wayfare.browser.maths;

import org.jspecify.annotations.NullMarked;
