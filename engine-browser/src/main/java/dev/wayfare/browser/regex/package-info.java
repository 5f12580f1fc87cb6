/** Java's regular expressions on the browser's. TeaVM's own are slow, and lack or mistake much that the engine uses. */
@NullMarked
package dev.wayfare.browser.regex;

import org.jspecify.annotations.NullMarked;
