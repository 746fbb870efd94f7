/** Collects the diagnostics of one compilation. */
@NullMarked
package dev.dormouse.compiler.internal.report;

import org.jspecify.annotations.NullMarked;
