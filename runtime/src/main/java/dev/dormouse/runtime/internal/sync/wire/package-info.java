/** The frames and messages of docs/games/protocol.md, to and from bytes. */
@NullMarked
package dev.dormouse.runtime.internal.sync.wire;

import org.jspecify.annotations.NullMarked;
