/** Sends a room's state to each client as patches, within the link's byte budget. */
@NullMarked
package dev.dormouse.runtime.internal.sync.room.replication;

import org.jspecify.annotations.NullMarked;
