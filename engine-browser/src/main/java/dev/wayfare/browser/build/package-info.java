/** Compiles the engine and some jars to JavaScript. This is the one package here that runs on a JVM. */
@NullMarked
package dev.wayfare.browser.build;

import org.jspecify.annotations.NullMarked;
