/** The text of source files, and positions in it. */
@NullMarked
package dev.dormouse.compiler.internal.source;

import org.jspecify.annotations.NullMarked;
