/** The server's side of a room. It turns clients' frames into inputs to the state, and drives replication. */
@NullMarked
package dev.dormouse.runtime.internal.sync.room;

import org.jspecify.annotations.NullMarked;
