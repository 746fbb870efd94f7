/** The player for a person at a terminal. */
@NullMarked
package dev.dormouse.cli.play.terminal;

import org.jspecify.annotations.NullMarked;
