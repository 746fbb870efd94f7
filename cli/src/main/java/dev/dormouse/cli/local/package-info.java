/** A story played in this process. */
@NullMarked
package dev.dormouse.cli.local;

import org.jspecify.annotations.NullMarked;
