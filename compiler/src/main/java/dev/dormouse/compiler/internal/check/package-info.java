/** Resolves each use of a name, and finds the mistakes that syntax alone does not show. */
@NullMarked
package dev.dormouse.compiler.internal.check;

import org.jspecify.annotations.NullMarked;
