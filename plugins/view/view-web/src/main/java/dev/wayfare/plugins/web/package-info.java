/**
 * Plays any setting in a browser. What is public here is shared with the online jars, which ship with this one. It is
 * no part of the API, and may change in any release.
 */
@NullMarked
package dev.wayfare.plugins.web;

import org.jspecify.annotations.NullMarked;
