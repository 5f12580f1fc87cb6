/** The engine in a page: what it is asked, and what it has in place of jars, reflection, ICU and a disk. */
@NullMarked
package dev.wayfare.browser;

import org.jspecify.annotations.NullMarked;
