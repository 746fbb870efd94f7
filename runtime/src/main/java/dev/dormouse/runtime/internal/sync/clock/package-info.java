/** Estimates a room's time from the patches that a client receives. */
@NullMarked
package dev.dormouse.runtime.internal.sync.clock;

import org.jspecify.annotations.NullMarked;
