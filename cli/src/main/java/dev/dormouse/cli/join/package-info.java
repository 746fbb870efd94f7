/** Plays in a room on a server. */
@NullMarked
package dev.dormouse.cli.join;

import org.jspecify.annotations.NullMarked;
