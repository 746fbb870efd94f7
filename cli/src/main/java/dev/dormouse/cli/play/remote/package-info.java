/** Plays in a room on a server. */
@NullMarked
package dev.dormouse.cli.play.remote;

import org.jspecify.annotations.NullMarked;
