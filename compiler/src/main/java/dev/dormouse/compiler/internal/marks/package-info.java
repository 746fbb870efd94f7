/** Marks: the {@code #@} tags, which are instructions to the compiler and never reach the output. */
@NullMarked
package dev.dormouse.compiler.internal.marks;

import org.jspecify.annotations.NullMarked;
