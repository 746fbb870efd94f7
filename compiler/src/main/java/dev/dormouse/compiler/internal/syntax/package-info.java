/** The syntax tree: what a story says, before any name is resolved. Nodes are immutable. */
@NullMarked
package dev.dormouse.compiler.internal.syntax;

import org.jspecify.annotations.NullMarked;
