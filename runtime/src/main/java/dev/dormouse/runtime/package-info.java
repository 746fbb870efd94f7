/**
 * Plays compiled ink stories. Start from a {@link dev.dormouse.runtime.Program}.
 *
 * <p>The interfaces that the runtime hands out are not for hosts to implement: later versions add methods to them.
 */
@NullMarked
package dev.dormouse.runtime;

import org.jspecify.annotations.NullMarked;
