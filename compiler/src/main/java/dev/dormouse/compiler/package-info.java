/** Turns ink source into programs. */
@NullMarked
package dev.dormouse.compiler;

import org.jspecify.annotations.NullMarked;
