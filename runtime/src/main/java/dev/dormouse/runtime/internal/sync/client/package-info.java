/** A player's side of a room. */
@NullMarked
package dev.dormouse.runtime.internal.sync.client;

import org.jspecify.annotations.NullMarked;
