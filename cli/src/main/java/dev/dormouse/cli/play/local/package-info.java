/** A story played in this process. */
@NullMarked
package dev.dormouse.cli.play.local;

import org.jspecify.annotations.NullMarked;
