/** Evaluates what a writer types while a story runs. */
@NullMarked
package dev.dormouse.compiler.internal.tools.expression;

import org.jspecify.annotations.NullMarked;
