/** Methods that take the place of others when a page is compiled: see {@link dev.wayfare.browser.standins.For}. */
@NullMarked
package dev.wayfare.browser.standins;

import org.jspecify.annotations.NullMarked;
