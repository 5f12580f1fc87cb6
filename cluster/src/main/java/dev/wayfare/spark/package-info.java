/** The lab's commands on Apache Spark. Nothing here is an API. */
@NullMarked
package dev.wayfare.spark;

import org.jspecify.annotations.NullMarked;
