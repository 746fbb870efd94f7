/** Makes a copy of a story that tells its host where it has been, so that the VM needs no hook for that. */
@NullMarked
package dev.dormouse.compiler.internal.tools.coverage;

import org.jspecify.annotations.NullMarked;
