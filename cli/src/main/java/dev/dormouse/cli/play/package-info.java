/** Connects a session, local or remote, to the views that show it. */
@NullMarked
package dev.dormouse.cli.play;

import org.jspecify.annotations.NullMarked;
