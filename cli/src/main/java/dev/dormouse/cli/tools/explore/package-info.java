/** Plays a story many ways in search of faults. Effort is counted and not timed, so every machine finds the same. */
@NullMarked
package dev.dormouse.cli.tools.explore;

import org.jspecify.annotations.NullMarked;
