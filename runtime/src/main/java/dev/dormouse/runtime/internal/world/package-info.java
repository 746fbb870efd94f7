/** The cells that hold a story's state, shared and flow-local, with the undo logs for look-ahead. */
@NullMarked
package dev.dormouse.runtime.internal.world;

import org.jspecify.annotations.NullMarked;
