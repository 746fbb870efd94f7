/** Instruments a copy of a story to report which lines ran, so that the VM needs no hook for coverage. */
@NullMarked
package dev.dormouse.compiler.internal.tools.coverage;

import org.jspecify.annotations.NullMarked;
