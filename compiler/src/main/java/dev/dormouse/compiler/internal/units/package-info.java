/** Finds the units of translation in a story, and gives each an id. */
@NullMarked
package dev.dormouse.compiler.internal.units;

import org.jspecify.annotations.NullMarked;
