/** Plays games without a person: bots, audits of balance, and a kit for testing plugins and content. */
@NullMarked
package dev.wayfare.lab;

import org.jspecify.annotations.NullMarked;
