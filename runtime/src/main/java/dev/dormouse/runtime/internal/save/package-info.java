/**
 * Converts between a story's state and a snapshot. Encoding replaces addresses and indices with names and anchors.
 * Resolving looks those up again, in a program that may have been edited since.
 */
@NullMarked
package dev.dormouse.runtime.internal.save;

import org.jspecify.annotations.NullMarked;
