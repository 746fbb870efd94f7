/** A flow's state and phases, and the registry of all flows. */
@NullMarked
package dev.dormouse.runtime.internal.flow;

import org.jspecify.annotations.NullMarked;
