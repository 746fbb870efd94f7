/** A compiled story as a graph of knots, ready to be drawn. */
@NullMarked
package dev.dormouse.compiler.internal.tools.chart;

import org.jspecify.annotations.NullMarked;
