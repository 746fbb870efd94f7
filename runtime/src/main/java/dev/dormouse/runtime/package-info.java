/** Plays compiled ink stories. */
@NullMarked
package dev.dormouse.runtime;

import org.jspecify.annotations.NullMarked;
