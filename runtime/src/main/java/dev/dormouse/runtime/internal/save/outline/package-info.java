/** Tells the unnamed parts of a knot apart by their wording and surroundings, and finds them again after an edit. */
@NullMarked
package dev.dormouse.runtime.internal.save.outline;

import org.jspecify.annotations.NullMarked;
