/** One more kind of storm for the weather mod. */
@NullMarked
package example.acidrain;

import org.jspecify.annotations.NullMarked;
