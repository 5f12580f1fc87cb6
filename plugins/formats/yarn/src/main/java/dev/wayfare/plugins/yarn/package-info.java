/** Conversations and storylets in the language of Yarn Spinner 3. */
@NullMarked
package dev.wayfare.plugins.yarn;

import org.jspecify.annotations.NullMarked;
