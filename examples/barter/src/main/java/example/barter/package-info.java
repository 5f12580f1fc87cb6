/** Traders who take cargo instead of money. */
@NullMarked
package example.barter;

import org.jspecify.annotations.NullMarked;
