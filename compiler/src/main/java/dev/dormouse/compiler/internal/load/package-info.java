/** Finds, reads and decodes a story's files. */
@NullMarked
package dev.dormouse.compiler.internal.load;

import org.jspecify.annotations.NullMarked;
