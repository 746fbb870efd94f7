/** All that a story names, and ink's rules for finding it. */
@NullMarked
package dev.dormouse.compiler.internal.names;

import org.jspecify.annotations.NullMarked;
