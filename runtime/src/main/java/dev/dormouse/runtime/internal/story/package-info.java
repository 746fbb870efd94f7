/** A story being played: its flows, the wake pass, batches, and the host's API over them. */
@NullMarked
package dev.dormouse.runtime.internal.story;

import org.jspecify.annotations.NullMarked;
