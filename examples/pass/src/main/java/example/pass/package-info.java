/** A paper that bandits respect. */
@NullMarked
package example.pass;

import org.jspecify.annotations.NullMarked;
