/** A parcel to carry from town to town. */
@NullMarked
package example.parcel;

import org.jspecify.annotations.NullMarked;
