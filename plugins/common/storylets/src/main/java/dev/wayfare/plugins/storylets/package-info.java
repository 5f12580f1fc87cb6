/** Stories that come up by priority, by chance or at events. */
@NullMarked
package dev.wayfare.plugins.storylets;

import org.jspecify.annotations.NullMarked;
