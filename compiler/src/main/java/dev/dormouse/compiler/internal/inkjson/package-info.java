/**
 * Translates ink's compiled JSON to bytecode. The JSON is read into {@code Container}s; {@code Survey} notes how each is
 * used and {@code Outline} gives out scopes, counters and places. Each scope is then flattened into {@code Step}s, whose
 * arguments and stack depths are worked out before they are emitted.
 */
@NullMarked
package dev.dormouse.compiler.internal.inkjson;

import org.jspecify.annotations.NullMarked;
