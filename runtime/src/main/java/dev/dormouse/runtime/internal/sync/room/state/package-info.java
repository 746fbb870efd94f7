/** The part of a room that is stored and replayed: its story, seats, prompts and events. It knows no connections. */
@NullMarked
package dev.dormouse.runtime.internal.sync.room.state;

import org.jspecify.annotations.NullMarked;
