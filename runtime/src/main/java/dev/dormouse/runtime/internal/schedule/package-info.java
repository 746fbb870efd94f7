/** Moves flows between phases, and decides which runs next. */
@NullMarked
package dev.dormouse.runtime.internal.schedule;

import org.jspecify.annotations.NullMarked;
