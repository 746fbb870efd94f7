/** Warnings that need the whole compiled story. Only {@code dormouse check} runs them. */
@NullMarked
package dev.dormouse.compiler.internal.tools.lint;

import org.jspecify.annotations.NullMarked;
