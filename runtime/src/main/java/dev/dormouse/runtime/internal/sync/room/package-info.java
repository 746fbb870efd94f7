/** The server's side of a room: its players, and what is sent to each. */
@NullMarked
package dev.dormouse.runtime.internal.sync.room;

import org.jspecify.annotations.NullMarked;
