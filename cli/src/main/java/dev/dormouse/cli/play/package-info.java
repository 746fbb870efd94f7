/** The seam between a story being played, here or far away, and the views that show it. */
@NullMarked
package dev.dormouse.cli.play;

import org.jspecify.annotations.NullMarked;
