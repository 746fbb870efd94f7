/** The player for a person at a terminal. JLine is loaded by this package alone. */
@NullMarked
package dev.dormouse.cli.terminal;

import org.jspecify.annotations.NullMarked;
