/** What a life is born with. */
@NullMarked
package dev.wayfare.plugins.birth;

import org.jspecify.annotations.NullMarked;
