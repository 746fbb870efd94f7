/** Analyses of a compiled story for the command line's tools. None of them is a compiler pass. */
@NullMarked
package dev.dormouse.compiler.internal.tools;

import org.jspecify.annotations.NullMarked;
