/** Content and translations in CSV, TSV and xlsx. */
@NullMarked
package dev.wayfare.plugins.sheets;

import org.jspecify.annotations.NullMarked;
