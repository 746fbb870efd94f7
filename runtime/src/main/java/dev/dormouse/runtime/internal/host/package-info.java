/** Calls out to the game: its listener, its observers and its externals. */
@NullMarked
package dev.dormouse.runtime.internal.host;

import org.jspecify.annotations.NullMarked;
