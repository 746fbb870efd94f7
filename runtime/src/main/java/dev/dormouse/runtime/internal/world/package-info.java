/** The cells that flows share, and the record of which ones were written. */
@NullMarked
package dev.dormouse.runtime.internal.world;

import org.jspecify.annotations.NullMarked;
