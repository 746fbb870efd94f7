/** Carries frames between a client's socket and its room, which may be on another node. */
@NullMarked
package dev.dormouse.cluster.relay;

import org.jspecify.annotations.NullMarked;
