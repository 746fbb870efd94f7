/** From the checked syntax tree to bytecode. */
@NullMarked
package dev.dormouse.compiler.internal.codegen;

import org.jspecify.annotations.NullMarked;
