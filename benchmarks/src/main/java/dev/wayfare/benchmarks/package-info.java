/** Speeds, each as a ratio within one run. */
@NullMarked
package dev.wayfare.benchmarks;

import org.jspecify.annotations.NullMarked;
