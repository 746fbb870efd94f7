/** The player for a person at a terminal. */
@NullMarked
package dev.dormouse.cli.terminal;

import org.jspecify.annotations.NullMarked;
