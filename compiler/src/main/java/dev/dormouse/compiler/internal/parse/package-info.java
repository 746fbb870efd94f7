/** From source text to the syntax tree. ANTLR's types go no further than this package. */
@NullMarked
package dev.dormouse.compiler.internal.parse;

import org.jspecify.annotations.NullMarked;
