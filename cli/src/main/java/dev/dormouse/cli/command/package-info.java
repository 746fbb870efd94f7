/** The commands, and their arguments. */
@NullMarked
package dev.dormouse.cli.command;

import org.jspecify.annotations.NullMarked;
