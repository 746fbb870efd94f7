/** Runs flows: one turn, a batch of turns, one line, or a function for the host. */
@NullMarked
package dev.dormouse.runtime.internal.turn;

import org.jspecify.annotations.NullMarked;
