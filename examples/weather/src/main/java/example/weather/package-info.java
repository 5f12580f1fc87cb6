/** Storms that slow the caravan. */
@NullMarked
package example.weather;

import org.jspecify.annotations.NullMarked;
