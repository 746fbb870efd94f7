/** The knots of a compiled story and the ways between them, ready to be drawn. */
@NullMarked
package dev.dormouse.compiler.internal.tools.chart;

import org.jspecify.annotations.NullMarked;
