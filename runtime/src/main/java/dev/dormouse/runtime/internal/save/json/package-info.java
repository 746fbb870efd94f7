/** Writes and reads snapshots as JSON. Only {@code Json}, and the reader and writer that it makes, need Jackson. */
@NullMarked
package dev.dormouse.runtime.internal.save.json;

import org.jspecify.annotations.NullMarked;
