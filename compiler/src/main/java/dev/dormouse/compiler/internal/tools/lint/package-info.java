/** Warnings that take the whole compiled story to find. Only {@code dormouse check} asks for them. */
@NullMarked
package dev.dormouse.compiler.internal.tools.lint;

import org.jspecify.annotations.NullMarked;
