/** What waiting flows wait on: conditions, their groups and indexes, and timers. */
@NullMarked
package dev.dormouse.runtime.internal.watch;

import org.jspecify.annotations.NullMarked;
