/** The {@code #@} tags, which speak to the compiler and not to the reader. */
@NullMarked
package dev.dormouse.compiler.internal.marks;

import org.jspecify.annotations.NullMarked;
