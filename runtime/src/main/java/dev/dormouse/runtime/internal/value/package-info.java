/** Ink's values as the VM holds them, and the operators on them. */
@NullMarked
package dev.dormouse.runtime.internal.value;

import org.jspecify.annotations.NullMarked;
