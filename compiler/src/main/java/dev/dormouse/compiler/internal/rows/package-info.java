/** Infers, from bytecode alone, the cells that each condition and function may read and write. */
@NullMarked
package dev.dormouse.compiler.internal.rows;

import org.jspecify.annotations.NullMarked;
