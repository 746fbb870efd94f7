/**
 * The {@code .dorm} file, and the verifier that checks such a file before the VM runs it. Loading is the first thing
 * that a game does, so this package does without lambdas, streams, regular expressions and format strings, which start
 * slowly.
 */
@NullMarked
package dev.dormouse.runtime.internal.format;

import org.jspecify.annotations.NullMarked;
