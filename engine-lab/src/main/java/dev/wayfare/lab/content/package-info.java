/** The content that the lab reads. Internal. */
@NullMarked
package dev.wayfare.lab.content;

import org.jspecify.annotations.NullMarked;
