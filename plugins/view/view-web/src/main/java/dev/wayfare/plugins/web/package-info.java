/** Plays any setting in a browser, from a server on the loopback address. */
@NullMarked
package dev.wayfare.plugins.web;

import org.jspecify.annotations.NullMarked;
