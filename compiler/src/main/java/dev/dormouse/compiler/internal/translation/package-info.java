/** Matches a translator's file to a story's units, checks it, and compiles it into a language. */
@NullMarked
package dev.dormouse.compiler.internal.translation;

import org.jspecify.annotations.NullMarked;
