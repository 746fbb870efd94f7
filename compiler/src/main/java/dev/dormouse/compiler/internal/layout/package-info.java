/** How a story's weaves join up, and where each part lies in ink's compiled form. */
@NullMarked
package dev.dormouse.compiler.internal.layout;

import org.jspecify.annotations.NullMarked;
