/**
 * Identifies the unnamed parts of a knot, such as choices and lines, by their wording and surroundings. A save refers
 * to these anchors, so that it can find the same parts after the story is edited.
 */
@NullMarked
package dev.dormouse.runtime.internal.save.outline;

import org.jspecify.annotations.NullMarked;
