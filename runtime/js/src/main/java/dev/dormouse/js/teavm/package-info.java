/** Runs inside TeaVM while it compiles, and makes its output behave as the JVM does. */
@NullMarked
package dev.dormouse.js.teavm;

import org.jspecify.annotations.NullMarked;
